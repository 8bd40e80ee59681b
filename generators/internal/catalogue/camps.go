package catalogue

import (
	"github.com/boardpress/boardpress/generators/internal/art/board"
	"github.com/boardpress/boardpress/generators/internal/art/camps"
	"github.com/boardpress/boardpress/generators/internal/kit"
)

func campRecipes() []kit.Recipe {
	halma, riders := board.Recipe("halma", camps.Halma()), board.Recipe("riders", camps.Riders())
	halma.Figure, riders.Make = camps.HalmaFigure, camps.MakeRiders
	return []kit.Recipe{board.Recipe("corners", camps.Corners()), halma, board.Recipe("salta", camps.Salta()), riders}
}

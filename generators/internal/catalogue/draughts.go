package catalogue

import (
	"github.com/boardpress/boardpress/generators/internal/art/board"
	"github.com/boardpress/boardpress/generators/internal/art/chequer"
	"github.com/boardpress/boardpress/generators/internal/kit"
)

func draughtsRecipes() []kit.Recipe {
	return []kit.Recipe{
		board.Recipe("draughts", chequer.Inlay()),
		board.Recipe("giveaway", chequer.Presents()),
		board.Recipe("towers", chequer.Kremlin()),
		board.Recipe("international-draughts", chequer.Laurels()),
		board.Recipe("keny", chequer.Carving()),
		board.Recipe("chapaev", chequer.Cavalry()),
	}
}

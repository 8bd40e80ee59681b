package catalogue

import (
	"github.com/boardpress/boardpress/generators/internal/art/puzzle"
	"github.com/boardpress/boardpress/generators/internal/kit"
)

func puzzleRecipes() []kit.Recipe {
	return []kit.Recipe{puzzle.Star(), puzzle.Fifteen(), puzzle.Coins(), puzzle.Matches()}
}

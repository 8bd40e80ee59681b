// Package catalogue is the table of recipes: each product's options, and what it is
// made of. It has a file for each family of games, whose artwork is in a
// package under parts.
package catalogue

import (
	"slices"

	"github.com/boardpress/boardpress/generators/internal/kit"
	"github.com/boardpress/boardpress/rules"
)

// Games returns the recipe of every game.
func Games() []kit.Recipe {
	return slices.Concat(pointRecipes(), ringRecipes(), raceRecipes(), draughtsRecipes(), campRecipes(),
		sheetRecipes(), dominoRecipes(), cardRecipes(), puzzleRecipes())
}

// A Component is a product that is not a game.
type Component struct {
	kit.Recipe
	Title rules.Text
}

// Components returns the products that are not games.
func Components() []Component {
	return []Component{counters(), tokens(), diceComponent(), bookletComponent(), calibration(), kerfTest()}
}

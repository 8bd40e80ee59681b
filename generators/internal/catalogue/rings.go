package catalogue

import (
	"slices"

	"github.com/boardpress/boardpress/generators/internal/art/board"
	"github.com/boardpress/boardpress/generators/internal/art/rings"
	"github.com/boardpress/boardpress/generators/internal/kit"
	"github.com/boardpress/boardpress/rules"
)

func ringRecipes() []kit.Recipe {
	return []kit.Recipe{ringoRecipe(), board.Recipe("agon", rings.Agon()), board.Recipe("barbican", rings.Barbican())}
}

// ringoRecipe leaves the starts unmarked in diagrams, where a black dot would
// pass for a counter and a grey one would be lost on a shaded cell.
func ringoRecipe() kit.Recipe {
	look := rings.Ringo()
	r := board.Recipe("ringo", look)
	look.Zones = slices.DeleteFunc(slices.Clone(look.Zones), func(z board.Zone) bool {
		return z.Name == rules.Black.String() || z.Name == rules.White.String()
	})
	r.Figure = look.Figure
	return r
}

package kit

import (
	"context"
	"slices"

	"github.com/boardpress/boardpress/generators/internal/draw"
	"github.com/boardpress/boardpress/rules"
)

// A Recipe says how one product looks.
type Recipe struct {
	ID string
	// Params are the product's own options. One with the name of a common
	// option replaces it, which is how a product changes a default.
	Params    []rules.Param
	Example   string // flags to show in the help, such as "--size 400"
	PaperOnly bool
	WoodOnly  bool
	Footless  bool     // it makes only [Contents.Bound] sheets, so no room is kept for a footer
	Hue       draw.Hue // of the kit's frame and headings

	Make func(ctx context.Context, o *Order) (*Contents, error)

	// Figure draws a position for the rule pages, no larger than w by h, at any
	// origin. The set-up picture is the figure of the setup's start.
	Figure func(o *Order, scene rules.Scene, w, h float64) draw.Drawing
	// Answers returns a puzzle's solutions, which are printed apart from it.
	Answers func(ctx context.Context, o *Order) ([]Answer, error)
}

// An Answer is one solution to a puzzle.
type Answer struct {
	Title string
	Text  string                          // may be empty
	Draw  func(w, h float64) draw.Drawing // no larger than w by h; may be nil
}

// An Order is a request for a kit, with its options understood.
type Order struct {
	*rules.Settings
	Setup *rules.Setup // nil unless the product is a game
	Title string       // the user's, or the product's
	Lang  rules.Lang
	Mono  bool // there is no colour: the ink theme, or wood
	Wood  bool

	Paper  draw.Rect // the whole sheet or bed, from the origin
	Margin float64
	// Room returns the area of a sheet that a page or a part may fill.
	Room func(landscape bool) draw.Rect
	// Sheets returns the number of sheets that a board would be split across.
	Sheets func(w, h float64, seams Seams) int
	// Joins returns the x of each upright seam between those sheets. It is nil
	// for wood, whose joints do not break a word.
	Joins func(w, h float64, seams Seams) []float64
}

// Say returns a phrase in the order's language.
func (o *Order) Say(en, ru string) string { return rules.Text{EN: en, RU: ru}.In(o.Lang) }

// Wants reports whether the user asked for a section. A product's narrower
// default is for paper: wood gets all that can be cut.
func (o *Order) Wants(s Section) bool {
	chosen := o.List(Parts)
	return len(chosen) == 0 || o.Wood && !o.Has(Parts) || slices.Contains(chosen, string(s))
}

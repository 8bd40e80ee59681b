// Package kit is the vocabulary between products and media. A product's
// [Recipe] turns an [Order] into the [Contents] of a kit; paper or wood then lays the
// parts out on sheets.
package kit

import (
	"context"
	"io"

	"github.com/boardpress/boardpress/generators/internal/draw"
	"github.com/boardpress/boardpress/generators/internal/proof"
	"github.com/boardpress/boardpress/layouts"
	"github.com/boardpress/boardpress/rules"
	"github.com/boardpress/boardpress/templates/msg"
)

// Contents are everything that a product makes, but for its rule pages.
type Contents struct {
	Board  *Board // split across sheets if it is too large for one
	Run    *Run
	Pages  []Page
	Pieces []Part       // packed together
	Filler Filler       // may be nil
	Bound  []draw.Sheet // finished sheets, which go out as they are, such as a booklet's

	// CSV writes the kit as a table, if it has such a form.
	CSV func(ctx context.Context, w io.Writer) error

	Cards *Cards // the lotto cards in it, if any

	Notes, Warnings []msg.Message   // lines for the summary
	Findings        []rules.Finding // what the recipe checked; a pieces-fit here stands beside the usual one
}

// Cards are a run of lotto cards.
type Cards struct {
	Balls       int
	Seed        uint64
	First, Last int
}

// A Part is something that gets cut out, in coordinates of its own.
type Part struct {
	Name    msg.Message // for refusals and findings: "red counter"
	Outline draw.Path   // one closed subpath
	Holes   []draw.Path
	Art     draw.Drawing
	Bleed   draw.Paint // on paper, runs a little past the outline

	// Back is the other face as seen from behind, in the same coordinates, and
	// BackBleed the paint under it. Parts with backs are laid edge to edge on
	// sheets of their own. Wood has no backs.
	Back      draw.Drawing
	BackBleed draw.Paint

	Piece *rules.Piece // the piece of the game that this is, if any
	Spare bool         // beyond what the rules need
}

// Bounds returns the rectangle round the part's outline.
func (p Part) Bounds() draw.Rect { return p.Outline.Bounds() }

// A Filler returns a part that play does not need, no larger than w by h, for
// room that the last sheet of pieces would waste. Wood has none.
type Filler func(w, h float64) (p Part, ok bool)

// A Board is a rectangular part with its top left corner at the origin.
type Board struct {
	Part
	Layout     *layouts.Board // what must read back from the drawing; nil if nothing
	FromLayout draw.Matrix    // from pitches to the part's millimetres
	Counter    float64        // the diameter of the pieces that stand on it
	Seams      Seams
}

// OnSheet describes where a written sheet shows part of the board.
func (b *Board) OnSheet(svg []byte, window []draw.Pt, toSheet draw.Matrix) proof.Piece {
	toBoard := b.FromLayout.Then(toSheet).Inverse()
	piece := proof.Piece{SVG: svg, ToBoard: func(p layouts.Point) layouts.Point { return layouts.Point(toBoard.Apply(draw.Pt(p))) }}
	for _, p := range window {
		piece.Window = append(piece.Window, layouts.Point(p))
	}
	return piece
}

// Seams says where a board may be split.
type Seams struct {
	Sites []draw.Pt
	Clear float64 // a seam should pass no nearer than this to a site

	Counter float64 // the diameter of the round pieces, which wood nests beside the board
}

// A Page fills one sheet of paper, such as a score sheet. Wood has none.
type Page struct {
	Label     string // for the bookmark and the footer, in the kit's language
	Section   Section
	Landscape bool
	Art, Back draw.Drawing // inside [Medium.Room]; Back is as seen from behind
}

// A Run is a long series of like pages that counts as the board, such as lotto cards.
type Run struct {
	Page // what every page shows
	Len  int
	// Backdrops are shown in turn, one to a page. There may be none.
	Backdrops []draw.Drawing
	// Fill appends what page i alone shows. It must be safe for concurrent use.
	Fill func(i int, d draw.Drawing) draw.Drawing
}

// A Section is one of the things that --parts chooses between.
type Section string

// The sections.
const (
	BoardSection  Section = "board"
	PiecesSection Section = "pieces"
	RulesSection  Section = "rules"
)

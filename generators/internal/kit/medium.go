package kit

import (
	"context"
	"fmt"
	"io"
	"slices"

	"github.com/boardpress/boardpress/generators/internal/draw"
	"github.com/boardpress/boardpress/generators/internal/proof"
	"github.com/boardpress/boardpress/rules"
	"github.com/boardpress/boardpress/templates/msg"
)

// A Medium is what a kit is made of, as a recipe sees it.
type Medium interface {
	// Sheet returns the whole sheet or bed, from the origin.
	Sheet() draw.Rect
	// Margin returns the width of the edge that stays clear.
	Margin() float64
	// Room returns the area of a sheet that a page or a part may fill.
	Room(landscape bool) draw.Rect
	// Cost rises with the material and the joining that a board would take.
	// It serves to compare sizes, and has no unit.
	Cost(w, h float64, seams Seams) int
}

// A Press is a medium that can lay parts out: paper or wood.
type Press interface {
	Medium
	Lay(ctx context.Context, parts *Contents) (*Layout, error)
}

// A Layout is a kit on its sheets.
type Layout struct {
	Document        *draw.Document // the pages to print, or the previews of the cuts
	Board           []proof.Piece  // the written sheets that hold the board
	Back            []proof.Piece  // and those that hold the game on its back
	Findings        []rules.Finding
	Notes, Warnings []msg.Message

	Cutter Cutter // nil for paper
	// Beside returns the files that go with the pages in any format. It may be nil.
	Beside func(stem string) []File
}

// A Cutter has a kit's files for a laser, in the formats ".svg", ".dxf" and ".lbrn2".
type Cutter interface {
	Files(stem, extension string) ([]File, error)
	// Cautions says how some programs will misread the files.
	Cautions(extension string) []msg.Message
}

// A File is one file of a kit, yet to be written.
type File struct {
	Name  string
	Write func(ctx context.Context, w io.Writer) error
}

// Numbered returns the name of file i of n.
func Numbered(stem, extension string, i, n int) string {
	if n == 1 {
		return stem + extension
	}
	return fmt.Sprintf("%s-%d%s", stem, i+1, extension)
}

// Carrying returns an order whose medium counts some more parts in what a board costs.
func (o Order) Carrying(parts ...Part) *Order {
	o.Medium = carrier{o.Medium, parts}
	return &o
}

type carrier struct {
	Medium
	parts []Part
}

func (c carrier) Cost(w, h float64, seams Seams) int {
	seams.Others = slices.Concat(seams.Others, c.parts)
	return c.Medium.Cost(w, h, seams)
}

// Plain is a medium that is nothing but room, for measuring by a sheet other
// than the order's own.
type Plain struct{ Upright, Sideways draw.Rect }

// Sheet implements [Medium].
func (p Plain) Sheet() draw.Rect { return p.Upright.Inset(-p.Margin()) }

// Margin implements [Medium].
func (p Plain) Margin() float64 { return p.Upright.X }

// Room implements [Medium].
func (p Plain) Room(landscape bool) draw.Rect {
	if landscape {
		return p.Sideways
	}
	return p.Upright
}

// Cost implements [Medium]. Every board costs the same.
func (Plain) Cost(_, _ float64, _ Seams) int { return 1 }

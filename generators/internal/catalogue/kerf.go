package catalogue

import (
	"context"

	"github.com/boardpress/boardpress/generators/internal/draw"
	"github.com/boardpress/boardpress/generators/internal/draw/font"
	"github.com/boardpress/boardpress/generators/internal/kit"
	"github.com/boardpress/boardpress/templates/msg"
)

// The kerf test's comb, in millimetres.
const (
	combSlots  = 20
	combStep   = 0.02 // between the kerfs that neighbouring slots stand for
	combKey    = 8    // the width of the key's tongue
	combPitch  = 13
	combDepth  = 10 // of a slot
	combHeight = 56
)

func kerfTest() Product {
	return Product{Title: msg.T("comb.title"), Recipe: kit.Recipe{
		ID: "kerf-test", Hue: draw.Navy, WoodOnly: true, Example: "--bed glowforge",
		Make: func(_ context.Context, o *kit.Order) (*kit.Contents, error) {
			return &kit.Contents{Pieces: append(kerfCombs(o), kerfKey(o)), Notes: []msg.Message{msg.New("comb.cut"), msg.New("comb.try")}}, nil
		},
	}}
}

// kerfCombs returns one comb, or two short ones for a small bed.
func kerfCombs(o *kit.Order) []kit.Part {
	if whole := kerfComb(o, 0, combSlots/2); whole.Bounds().W <= o.Medium.Room(true).W {
		return []kit.Part{whole}
	}
	return []kit.Part{kerfComb(o, 0, combSlots/4), kerfComb(o, combSlots/2, combSlots/4)}
}

// kerfComb returns a plate with n slots in each long edge, which narrow one by
// one. A beam widens a slot and thins the key by its own width each, so the key
// fits the slot that is drawn two kerfs too narrow. The labels hold whatever
// --kerf it is cut with.
func kerfComb(o *kit.Order, first, n int) kit.Part {
	width := float64(n)*combPitch + 6
	figures := draw.Type(font.SansBold, 11*font.Pt, draw.Ink)
	var art draw.Drawing
	var corners []draw.Pt
	for edge, turn := range []draw.Matrix{draw.Scale(1), draw.Place(draw.XY(width, combHeight), 1, 180)} {
		points := []draw.Pt{{}}
		for i := range n {
			// The lower edge is drawn from the right, and reads from the left.
			kerf := combStep * float64(first+[2]int{i, 2*n - 1 - i}[edge])
			x, half := width/2+combPitch*(float64(i)-float64(n-1)/2), combKey/2-(kerf-o.Length(kit.Kerf))
			points = append(points, draw.XY(x-half, 0), draw.XY(x-half, combDepth), draw.XY(x+half, combDepth), draw.XY(x+half, 0))
			label := o.Say("comb.slot", msg.Num(kerf))
			art.Add(figures.Middle(turn.Apply(draw.XY(x, combDepth+3.5)), label))
		}
		for _, p := range append(points, draw.XY(width, 0)) {
			corners = append(corners, turn.Apply(p))
		}
	}
	heading, body := draw.Type(font.SerifBold, 14*font.Pt, draw.Ink).Fit(o.Title, width-6), draw.Type(font.Sans, 10*font.Pt, draw.Ink)
	lines := body.Wrap(o.Say("comb.advice"), min(width-6, 100))
	y := combHeight/2 + 1.5 - 2.2*float64(len(lines))
	art.Add(heading.Centred(draw.XY(width/2, y), heading.Shorten(o.Title, width-6)))
	for i, line := range lines {
		art.Add(body.Centred(draw.XY(width/2, y+5+4.2*float64(i)), line))
	}
	return kit.Part{Name: msg.New("part.kerf-comb"), Outline: draw.Polygon(corners...), Art: art}
}

// kerfKey returns the tongue that is tried in the slots, on a handle.
func kerfKey(o *kit.Order) kit.Part {
	const half, tongue, lead, handle = combKey / 2, combDepth + 2, 0.8, 10
	return kit.Part{
		Name: msg.New("part.kerf-key"),
		Outline: draw.From(-half, 0).Line(-half, tongue-2*lead).Line(-half+lead, tongue).Line(half-lead, tongue).Line(half, tongue-2*lead).Line(half, 0).
			Line(handle, 0).Line(handle, -handle).Arc(draw.XY(0, -handle), -180).Line(-handle, 0).Close(),
		Art: draw.Drawing{draw.Type(font.SansBold, 11*font.Pt, draw.Ink).Middle(draw.XY(0, -8), o.Say("comb.key"))},
	}
}

package burn

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/boardpress/boardpress/generators/internal/draw"
	"github.com/boardpress/boardpress/generators/internal/draw/font"
	"github.com/boardpress/boardpress/generators/internal/kit"
	"github.com/boardpress/boardpress/generators/internal/wood/area"
)

func plate(art ...draw.Item) kit.Part {
	return kit.Part{Outline: draw.Box(0, 0, 40, 40).Path(), Art: art}
}

func totals(p Part) (engraved, scored float64) {
	engraved, _ = area.Measure(p.Engrave)
	for _, l := range p.Scores {
		scored += l.Len()
	}
	return engraved, scored
}

func TestArtworkOnWood(t *testing.T) {
	large, small, line := draw.Box(10, 10, 20, 20).Path(), draw.Box(15, 15, 10, 10).Path(), draw.From(5, 20).Line(35, 20)
	const kept = 4*10*keyline + 3.1416*keyline*keyline
	for name, c := range map[string]struct {
		part             kit.Part
		engraved, scored float64
	}{
		"dark fills merge":             {plate(large.Fill(draw.Ink), small.Fill(draw.Red.Deep()), large.Fill(draw.Gilt)), 400, 0},
		"blank fills are bare":         {plate(large.Fill(draw.Red.Solid()), small.Fill(draw.Red.Pale())), 0, 0},
		"a blank fill erases":          {plate(large.Fill(draw.Ink), line.Stroke(draw.Ink, draw.Fine), small.Fill(draw.Paper)), 300, 20},
		"a blank stroke erases":        {plate(large.Fill(draw.Ink), line.Stroke(draw.Paper, .5)), 390, 0},
		"guides are left out":          {plate(large.Fill(draw.Ink).AsGuide(), draw.Type(font.Sans, 9, draw.Ink).Middle(draw.XY(20, 20), "A").AsGuide()), 0, 0},
		"ink on shading is outlined":   {plate(large.Fill(draw.Red.Mid()), small.Fill(draw.Ink)), 400 - kept, 0},
		"shading on ink is outlined":   {plate(large.Fill(draw.Ink), small.Fill(draw.Red.Mid())), 400 - kept, 0},
		"a line shows on shading":      {plate(large.Fill(draw.Red.Mid()), line.Stroke(draw.Ink, draw.Fine)), 400 - 20*1.2, 30},
		"a wall leaves shading whole":  {plate(large.Fill(draw.Red.Mid()).Edged(draw.Ink, draw.Fine)), 400, 80},
		"a line is scored once":        {plate(line.Stroke(draw.Ink, draw.Fine), line.Stroke(draw.Soft, draw.Bold)), 0, 30},
		"a heavy line is engraved":     {plate(line.Stroke(draw.Ink, 2)), 60 + 3.1416, 30},
		"the cut is not scored":        {plate(draw.Box(0, 0, 40, 20).Path().Stroke(draw.Ink, draw.Fine)), 0, 40},
		"nothing runs off the outline": {plate(draw.Box(30, 0, 20, 5).Path().Fill(draw.Ink), draw.From(30, 9).Line(50, 9).Stroke(draw.Ink, draw.Fine)), 50, 10},
	} {
		engraved, scored := totals(Style{}.Part(c.part))
		assert.InDelta(t, c.engraved, engraved, 0.1, name)
		assert.InDelta(t, c.scored, scored, 0.1, name)
	}
}

func TestTextOnShadingIsLeftBare(t *testing.T) {
	text := draw.Type(font.Sans, 4, draw.Ink).Middle(draw.XY(20, 20), "48")
	letters, _ := totals(Style{}.Part(plate(text)))
	engraved, _ := totals(Style{}.Part(plate(draw.Box(10, 10, 20, 20).Path().Fill(draw.Red.Mid()), text)))
	assert.InDelta(t, 400-letters, engraved, 0.01)
}

func TestHatchingStopsShortOfLines(t *testing.T) {
	cell := draw.Box(10, 10, 20, 20).Path().Fill(draw.Umber.Mid()).Edged(draw.Ink, draw.Fine)
	engraved, scored := totals(Style{Hatch: true}.Part(plate(cell, draw.Box(2, 2, 3, 3).Path().Fill(draw.Umber.Mid()))))
	assert.InDelta(t, 9, engraved, 0.01, "shading too small to hatch")
	assert.InDelta(t, 80+19*19, scored, 2, "a line to each millimetre, half a millimetre from the wall")
}

func TestALabelShowsOnAnyGround(t *testing.T) {
	marked := func(art ...draw.Item) float64 {
		p := Style{}.Part(plate(art...))
		before, _ := totals(p)
		after, _ := totals(p.Labelled("8", draw.Pt{}))
		return after - before
	}
	label := marked()
	assert.Positive(t, label)
	assert.InDelta(t, label, marked(draw.Box(0, 0, 6, 6).Path().Stroke(draw.Ink, draw.Fine), draw.Box(0, 0, 3, 3).Path().Fill(draw.Ink)), 0.02)
	assert.InDelta(t, -label, marked(draw.Box(0, 0, 40, 40).Path().Fill(draw.Ink)), 0.02)
}

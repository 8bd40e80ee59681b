package wood

import (
	"fmt"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/boardpress/boardpress/generators/internal/proof"
	"github.com/boardpress/boardpress/layouts"
	"github.com/boardpress/boardpress/rules"
)

// boxed returns a set's box as its files cut it.
func boxed(t *testing.T, product, flags string) proof.Case {
	w, parts := cutting(t, product, "box=true "+flags)
	s, err := w.Arrange(t.Context(), parts)
	require.NoError(t, err)
	beds, err := w.write(t.Context(), s.Sheets)
	require.NoError(t, err)
	return s.box.written(beds, w.kerf)
}

func copyOf(c proof.Case) proof.Case {
	plate := func(p proof.Plate) proof.Plate {
		p.Cuts = slices.Clone(p.Cuts)
		for i, cut := range p.Cuts {
			p.Cuts[i] = slices.Clone(cut)
		}
		return p
	}
	c.Lid, c.Plates, c.Loads = plate(c.Lid), slices.Clone(c.Plates), slices.Clone(c.Loads)
	for i, p := range c.Plates {
		c.Plates[i] = plate(p)
	}
	for i, l := range c.Loads {
		c.Loads[i].Cut = slices.Clone(l.Cut)
	}
	return c
}

func plateCalled(c *proof.Case, name string) *proof.Plate {
	return &c.Plates[slices.IndexFunc(c.Plates, func(p proof.Plate) bool { return p.Name.String() == name })]
}

// stretch moves along an axis those corners of a plate's cuts that lie between two places on it.
func stretch(p *proof.Plate, axis int, from, to, by float64) {
	for _, cut := range p.Cuts {
		for i, at := range cut {
			place := p.ToBox(at)[axis]
			if place > from && place < to {
				cut[i].X += by * (p.ToBox(layouts.Point{X: at.X + 1, Y: at.Y})[axis] - place)
				cut[i].Y += by * (p.ToBox(layouts.Point{X: at.X, Y: at.Y + 1})[axis] - place)
			}
		}
	}
}

func TestDamageToABoxIsFound(t *testing.T) {
	const across, along, up = 0, 1, 2
	sound := boxed(t, "mill", "kerf=0.2 size=120")
	require.Equal(t, rules.Proved, verdict(sound).Grade)
	for _, c := range []struct {
		says   string
		damage func(*proof.Case)
	}{
		{"leaves a gap", func(c *proof.Case) { c.Kerf += .1 }},
		{"overlap", func(c *proof.Case) { c.Kerf -= .1 }},
		{"the floor and the left wall overlap", func(c *proof.Case) { stretch(plateCalled(c, "floor"), along, 20, 40, .1) }},
		{"a slot of the floor leaves a gap", func(c *proof.Case) { stretch(plateCalled(c, "floor"), across, -1, 1, .1) }},
		{"the floor and the divider overlap", func(c *proof.Case) { p := plateCalled(c, "floor"); p.Cuts = p.Cuts[:1] }},
		{"no fingers join the floor and the divider", func(c *proof.Case) {
			p := plateCalled(c, "floor")
			p.Cuts = p.Cuts[:1]
			stretch(plateCalled(c, "divider"), up, -1, 1, 3)
		}},
		{"does not slide shut", func(c *proof.Case) { stretch(&c.Lid, across, 0, 10, -.4) }},
		{"does not slide shut", func(c *proof.Case) {
			p := plateCalled(c, "front wall")
			stretch(p, up, p.Block.Hi[up]-1, 1000, .2)
		}},
		{"does not cover", func(c *proof.Case) { stretch(&c.Lid, along, 50, 1000, -3) }},
		{"do not hold the lid", func(c *proof.Case) {
			upper := slices.IndexFunc(c.Plates, func(p proof.Plate) bool { return p.Block.Lo[up] > c.Lid.Block.Lo[up] })
			c.Plates = slices.Delete(c.Plates, upper, upper+1)
		}},
		{"does not go in", func(c *proof.Case) { c.Loads[0].Depth += 40 }},
		{"does not go in", func(c *proof.Case) { c.Loads[1] = c.Loads[0] }},
		{"does not go in", func(c *proof.Case) {
			shift := plateCalled(c, "divider").Block.Lo[across] - c.Loads[0].Cut[0].X + 2
			for i := range c.Loads[0].Cut {
				c.Loads[0].Cut[i].X += shift
			}
			c.Loads = c.Loads[:1]
		}},
	} {
		written := copyOf(sound)
		c.damage(&written)
		assert.Equal(t, rules.Refuted, verdict(written).Grade, c.says)
		assert.Contains(t, verdict(written).Detail, c.says)
	}
}

func TestFingersAreAboutTwiceAsWideAsTheWoodIsThick(t *testing.T) {
	for _, thickness := range []float64{3, 4, 6} {
		c := boxed(t, "counters", fmt.Sprint("count=40 piece=30 thickness=", thickness))
		for _, slot := range plateCalled(&c, "floor").Cuts[1:] {
			sides := []float64{slot[0].Distance(slot[1]), slot[1].Distance(slot[2])}
			assert.InDelta(t, thickness, slices.Min(sides), .002)
			assert.InDelta(t, 2*thickness, slices.Max(sides), .4*thickness)
		}
	}
}

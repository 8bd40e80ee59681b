package scenery

import (
	"github.com/boardpress/boardpress/generators/internal/art/shape"
	"github.com/boardpress/boardpress/generators/internal/draw"
)

// Windmill returns a tower mill on a mound.
func Windmill() draw.Drawing {
	hub := draw.Shift(draw.XY(0, -.26))
	var lattice draw.Path
	for i := range 4 {
		y := -.66 + .115*float64(i)
		lattice = draw.Join(lattice, shape.Box(.025, y, .06, .09), shape.Box(.105, y, .06, .09))
	}
	sails := func(p draw.Path) draw.Path { return shape.Around(4, p).Transform(draw.Turn(38).Then(hub)) }
	return draw.Drawing{
		shape.Whole(draw.From(0, .62).Quad(.36, .62, .58, .8).Quad(.3, .88, 0, .88)).Fill(draw.Green.Mid()),
		shape.Whole(draw.From(0, -.2).Line(.19, -.2).Line(.31, .72).Line(0, .72)).Fill(draw.Umber.Mid()),
		shape.Whole(draw.From(0, -.5).Quad(.2, -.42, .23, -.18).Line(0, -.18)).Fill(draw.Wine.Deep()),
		draw.Join(shape.Arch(0, .72, .16, .25), shape.Arch(0, .3, .09, .14)).Fill(draw.Umber.Deep()),
		sails(shape.Polygon(-.02, 0, -.02, -.72, .02, -.72, .02, -.685, .19, -.685, .19, -.2, .02, -.2, .02, 0)).Fill(draw.Umber.Deep()),
		sails(lattice).Fill(draw.Paper),
		shape.Dot(0, 0, .06).Transform(hub).Fill(draw.Gold.Solid()),
	}
}

// Sails returns the four sails of a windmill.
func Sails() draw.Path {
	return draw.Join(shape.Around(4, shape.Polygon(-.05, -.1, -.05, -.98, .36, -.92, .28, -.32, .05, -.32, .05, -.1)), shape.Dot(0, 0, .15))
}

// Ear returns an ear of wheat on its stalk.
func Ear() draw.Path {
	ear := draw.Join(shape.Box(-.025, -.4, .05, 1.38), shape.Sprout(0, -.48, .5, 0))
	for i := range 4 {
		y := -.24 + .25*float64(i)
		ear = draw.Join(ear, shape.Sprout(.03, y, .48, 36), shape.Sprout(-.03, y, .48, -36))
	}
	return ear
}

// Sheaf returns three ears of wheat, tied together.
func Sheaf() draw.Drawing {
	var d draw.Drawing
	ear := draw.Join(Ear().Transform(draw.Place(draw.XY(0, -.86), .58, 0)), shape.Box(-.0145, -.32, .029, .72))
	for _, lean := range []float64{-29, 29, 0} {
		d.Add(ear.Transform(draw.Place(draw.XY(0, .5), 1, lean)).Fill(draw.Gold.Deep()))
	}
	return append(d, draw.Box(-.09, .45, .18, .1).Rounded(.03).Fill(draw.Wine.Deep()))
}

// Millstone returns the eye and furrows of a millstone.
func Millstone(paint draw.Paint) draw.Drawing {
	furrow := draw.From(0, -.32).Quad(.06, -.62, .3, -.78).Line(.44, -.71).Quad(.16, -.58, .09, -.31).Close()
	return draw.Drawing{draw.Join(shape.Around(8, furrow), draw.Around(draw.Pt{}, .26, .26).Path()).Fill(paint)}
}

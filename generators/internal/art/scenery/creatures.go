package scenery

import (
	"github.com/boardpress/boardpress/generators/internal/art/shape"
	"github.com/boardpress/boardpress/generators/internal/draw"
)

// Each creature fits a circle of radius 1 and faces right. It is made of Mid,
// Deep and Paper fills alone, so that it shows in every theme and on wood.

func eye(x, y, radius float64) draw.Drawing {
	return draw.Drawing{shape.Dot(x, y, radius).Fill(draw.Paper), shape.Dot(x+.25*radius, y, .6*radius).Fill(draw.Ink)}
}

// Hare returns a running hare.
func Hare() draw.Drawing {
	return append(draw.Drawing{
		shape.Dot(-.72, -.02, .14).Fill(draw.Umber.Deep()),
		draw.Join(
			shape.Oval(-.12, .14, .56, .3, -4), shape.Oval(.53, -.13, .29, .2, 18), shape.Oval(.14, -.5, .37, .1, 48), shape.Oval(.38, -.56, .35, .095, 76),
			shape.Oval(-.4, .28, .27, .22, -30), shape.Stick(-.5, .42, -.84, .54, .07), shape.Stick(.2, .26, .5, .5, .065), shape.Stick(.5, .5, .68, .5, .065),
		).Fill(draw.Umber.Mid()),
		draw.Join(shape.Oval(.12, -.52, .24, .04, 48), shape.Oval(.375, -.58, .22, .04, 76), shape.Dot(.8, -.04, .045)).Fill(draw.Umber.Deep()),
	}, eye(.58, -.18, .06)...)
}

// Tortoise returns a tortoise with a spotted shell.
func Tortoise() draw.Drawing {
	return append(draw.Drawing{
		draw.Join(
			shape.Stick(.35, .16, .66, -.08, .11), shape.Oval(.72, -.14, .22, .17, 0), shape.Stick(-.45, .2, -.5, .46, .12), shape.Stick(.2, .2, .27, .46, .12),
			draw.Polygon(draw.XY(-.65, .08), draw.XY(-.65, .26), draw.XY(-.92, .3)),
		).Fill(draw.Green.Mid()),
		draw.From(-.74, .26).Curve(-.74, -.78, .5, -.78, .5, .26).Close().Fill(draw.Green.Deep()),
		draw.Join(shape.Dot(-.12, -.28, .14), shape.Dot(-.3, .03, .12), shape.Dot(.06, .03, .12), shape.Dot(-.55, .06, .07), shape.Dot(.31, .06, .07),
			shape.Dot(-.41, -.21, .07), shape.Dot(.17, -.21, .07)).Fill(draw.Paper),
	}, eye(.77, -.18, .06)...)
}

// Snail returns a snail with its horns out.
func Snail() draw.Drawing {
	d := draw.Drawing{
		draw.Join(
			draw.From(-.88, .52).Quad(-.4, .22, .36, .22).Line(.42, -.08).Arc(draw.XY(.6, -.08), 180).Quad(.82, .52, .35, .52).Close(),
			shape.Stick(.54, -.2, .45, -.52, .03), shape.Stick(.66, -.2, .75, -.5, .03),
		).Fill(draw.Umber.Mid()),
		draw.Join(shape.Dot(.45, -.54, .065), shape.Dot(.75, -.52, .065)).Fill(draw.Umber.Deep()),
	}
	for i, paint := range []draw.Paint{draw.Plum.Deep(), draw.Plum.Mid(), draw.Plum.Deep(), draw.Plum.Mid(), draw.Plum.Deep()} {
		k := float64(i)
		d.Add(shape.Dot(-.14+.025*k, -.1+.03*k, .49-.1*k).Fill(paint))
	}
	return append(d, eye(.65, -.06, .06)...)
}

// Hedgehog returns a hedgehog.
func Hedgehog() draw.Drawing {
	spines := []draw.Pt{{X: .4, Y: .36}}
	for i := range 21 {
		spines = append(spines, draw.XY(-.12, .22).Add(draw.Polar(.76-.17*float64(i%2), 170+8*float64(i))))
	}
	return append(draw.Drawing{
		draw.Join(shape.Stick(-.45, .3, -.48, .5, .08), shape.Stick(.2, .3, .25, .5, .08)).Fill(draw.Umber.Mid()),
		draw.Polygon(spines...).Fill(draw.Umber.Deep()),
		draw.From(.14, .4).Curve(0, .1, .25, -.2, .48, -.08).Quad(.65, .12, .88, .14).Quad(.7, .44, .14, .4).Close().Fill(draw.Umber.Mid()),
		shape.Dot(.87, .15, .06).Fill(draw.Ink),
	}, eye(.5, .12, .06)...)
}

// Ladybird returns a ladybird from above.
func Ladybird() draw.Drawing {
	legs := draw.Join(shape.Dot(.5, 0, .3), shape.Stick(.7, -.12, .92, -.3, .025), shape.Stick(.7, .12, .92, .3, .025))
	spots := draw.Box(-.72, -.02, 1.25, .04).Path()
	for _, side := range []float64{-1, 1} {
		legs = draw.Join(legs, shape.Stick(0, 0, .42, .66*side, .035), shape.Stick(-.1, 0, -.1, .74*side, .035), shape.Stick(-.2, 0, -.6, .62*side, .035))
		spots = draw.Join(spots, shape.Dot(.2, .22*side, .1), shape.Dot(-.12, .33*side, .11), shape.Dot(-.44, .19*side, .1))
	}
	return append(append(draw.Drawing{legs.Fill(draw.Ink), shape.Oval(-.1, 0, .63, .55, 0).Fill(draw.Red.Mid()), spots.Fill(draw.Ink)},
		eye(.63, -.12, .07)...), eye(.63, .12, .07)...)
}

// Bee returns a bee in flight.
func Bee() draw.Drawing {
	return append(draw.Drawing{
		draw.Join(shape.Oval(-.24, -.46, .4, .2, 55), shape.Oval(.14, -.48, .36, .18, 105)).Fill(draw.Blue.Mid()),
		draw.Join(draw.Polygon(draw.XY(-.6, .06), draw.XY(-.6, .24), draw.XY(-.9, .17)), shape.Stick(.6, -.1, .7, -.42, .025), shape.Dot(.7, -.44, .06)).Fill(draw.Ink),
		shape.Oval(-.1, .15, .58, .38, 0).Fill(draw.Gold.Mid()),
		draw.Join(shape.Stick(-.4, -.1, -.4, .4, .07), shape.Stick(-.13, -.16, -.13, .46, .07), shape.Stick(.14, -.13, .14, .43, .07), shape.Dot(.55, .1, .26)).Fill(draw.Ink),
	}, eye(.62, .04, .08)...)
}

// Butterfly returns a butterfly from above.
func Butterfly() draw.Drawing {
	half := draw.Drawing{
		draw.Join(shape.Oval(.42, -.24, .46, .3, -38), shape.Oval(.32, .34, .34, .23, 42)).Fill(draw.Plum.Mid()),
		draw.Join(shape.Dot(.53, -.33, .15), shape.Dot(.39, .41, .1)).Fill(draw.Paper),
		draw.Join(shape.Dot(.53, -.33, .08), shape.Dot(.39, .41, .05), shape.Stick(0, -.4, .16, -.74, .02), shape.Dot(.16, -.74, .045)).Fill(draw.Plum.Deep()),
	}
	return append(shape.BothWays(half), draw.Join(shape.Oval(0, .1, .075, .42, 0), shape.Dot(0, -.36, .1)).Fill(draw.Plum.Deep())).Transform(draw.Turn(35))
}

// HorseHead returns the shape of a horse's head, which faces left.
func HorseHead() draw.Path {
	return draw.From(-.1, -.98).Line(.1, -.68).Curve(.72, -.56, .9, .1, .72, .8).Line(-.42, .8).Curve(-.4, .42, -.06, .28, -.04, -.04).
		Curve(-.2, .1, -.4, .06, -.56, .24).Curve(-.7, .36, -.96, .2, -.92, 0).Curve(-.76, -.22, -.6, -.5, -.3, -.66).Line(-.34, -.92).Line(-.17, -.76).Close().
		Move(-.24, -.38).Arc(draw.XY(-.31, -.38), -360).Close()
}

// Package dxf writes a bed's work as ASCII DXF R12, in millimetres with y up.
package dxf

import (
	"fmt"
	"image/color"
	"math"
	"slices"

	"github.com/boardpress/boardpress/generators/internal/draw"
	"github.com/boardpress/boardpress/generators/internal/wood/area"
	"github.com/boardpress/boardpress/generators/internal/wood/burn"
)

// The layers. Some programs run a layer named CUT or ENGRAVE twice.
const (
	Through = "THROUGH"
	Holes   = "HOLES" // only if they have a colour of their own
	Score   = "SCORE"
	Mark    = "MARK"
)

type layer struct {
	name   string
	colour int
	paths  []draw.Path
}

type writer struct {
	b []byte
	layer
}

// File returns one sheet's file. DXF has no fills, so it holds the edges of
// what is engraved. Each layer takes the basic colour nearest to its pen.
func File(s burn.Sheet, pens burn.Pens) []byte {
	layers := []layer{
		{Mark, Index(pens.Engrave), s.Engrave}, {Score, Index(pens.Score), s.Scores},
	}
	if Index(pens.Hole) == Index(pens.Cut) {
		layers = append(layers, layer{Through, Index(pens.Cut), slices.Concat(s.Holes, s.Outlines)})
	} else {
		layers = append(layers, layer{Holes, Index(pens.Hole), s.Holes}, layer{Through, Index(pens.Cut), s.Outlines})
	}
	var w writer
	w.text(0, "SECTION").text(2, "HEADER").text(9, "$ACADVER").text(1, "AC1009").text(9, "$INSUNITS").number(70, 4).text(9, "$MEASUREMENT").number(70, 1)
	w.text(9, "$EXTMIN").point(10, draw.Pt{}).text(9, "$EXTMAX").point(10, draw.XY(s.W, s.H)).text(0, "ENDSEC")

	w.text(0, "SECTION").text(2, "TABLES").text(0, "TABLE").text(2, "LTYPE").number(70, 1)
	w.text(0, "LTYPE").text(2, "CONTINUOUS").number(70, 0).text(3, "Solid line").number(72, 'A').number(73, 0).number(40, 0).text(0, "ENDTAB")
	w.text(0, "TABLE").text(2, "LAYER").number(70, float64(len(layers)))
	for _, l := range layers {
		w.text(0, "LAYER").text(2, l.name).number(70, 0).number(62, float64(l.colour)).text(6, "CONTINUOUS")
	}
	w.text(0, "ENDTAB").text(0, "ENDSEC")

	w.text(0, "SECTION").text(2, "ENTITIES")
	for _, w.layer = range layers {
		for _, p := range w.paths {
			for _, subpath := range area.Subpaths(p.Transform(draw.Matrix{A: 1, D: -1, F: s.H})) {
				w.subpath(subpath)
			}
		}
	}
	return w.text(0, "ENDSEC").text(0, "EOF").b
}

// Index returns the nearest of DXF's seven basic colours. The last is black or
// white, whichever shows.
func Index(c color.RGBA) int {
	lit := func(v uint8, bit int) int {
		if v > max(c.R, c.G, c.B)/2 && v >= 0x40 {
			return bit
		}
		return 0
	}
	return [8]int{7, 1, 3, 2, 5, 6, 4, 7}[lit(c.R, 1)|lit(c.G, 2)|lit(c.B, 4)]
}

func (w *writer) subpath(p draw.Path) {
	if centre, radius, ok := p.AsCircle(); ok {
		w.entity("CIRCLE").point(10, centre).number(40, radius)
		return
	}
	points := p.Flatten(area.Tolerance)[0]
	if last := len(points) - 1; last > 2 && points[0].Sub(points[last]).Len() < 1e-6 {
		w.entity("POLYLINE").number(66, 1).point(10, draw.Pt{}).number(70, 1)
		for _, at := range points[:last] {
			w.text(0, "VERTEX").text(8, w.name).point(10, at)
		}
		w.text(0, "SEQEND").text(8, w.name)
	} else if !w.arc(points) {
		for i := 1; i < len(points); i++ {
			w.entity("LINE").point(10, points[i-1]).point(11, points[i])
		}
	}
}

// arc writes a run of points as one arc, if it is one.
func (w *writer) arc(points []draw.Pt) bool {
	const fewest = 5
	if len(points) < fewest {
		return false
	}
	from, to := points[0], points[len(points)-1]
	u, v := points[len(points)/2].Sub(from), to.Sub(from)
	turn, uu, vv := 2*(u.X*v.Y-u.Y*v.X), u.Len()*u.Len(), v.Len()*v.Len()
	if math.Abs(turn) < 0.01*vv {
		return false
	}
	centre := from.Add(draw.XY(v.Y*uu-u.Y*vv, u.X*vv-v.X*uu).Mul(1 / turn))
	radius := from.Sub(centre).Len()
	for i := 1; i < len(points); i++ {
		if math.Abs(points[i-1].Toward(points[i], .5).Sub(centre).Len()-radius) > 2*area.Tolerance {
			return false
		}
	}
	if turn < 0 {
		from, to = to, from // an arc runs anticlockwise
	}
	angle := func(p draw.Pt) float64 { return math.Mod(p.Sub(centre).Angle()+360, 360) }
	w.entity("ARC").point(10, centre).number(40, radius).number(50, angle(from)).number(51, angle(to))
	return true
}

// entity starts an entity. It repeats its layer's colour for programs that
// ignore the table.
func (w *writer) entity(kind string) *writer {
	return w.text(0, kind).text(8, w.name).number(62, float64(w.colour))
}

func (w *writer) text(code int, value string) *writer {
	w.b = fmt.Appendf(w.b, "%3d\n%s\n", code, value)
	return w
}

func (w *writer) number(code int, value float64) *writer {
	w.b = append(draw.AppendNumber(fmt.Appendf(w.b, "%3d\n", code), value), '\n')
	return w
}

func (w *writer) point(code int, p draw.Pt) *writer { return w.number(code, p.X).number(code+10, p.Y) }

// Package lightburn writes a bed's work as a LightBurn project, in millimetres
// with y up. It sets no power or speed, which belong to the machine.
package lightburn

import (
	"fmt"
	"html"

	"github.com/boardpress/boardpress/generators/internal/draw"
	"github.com/boardpress/boardpress/generators/internal/wood/area"
	"github.com/boardpress/boardpress/generators/internal/wood/burn"
)

// layers numbers the passes. LightBurn colours a layer by its number, and these
// give black, blue, green and red.
var layers = [...]int{0, 1, 3, 2}

// File returns one sheet's project.
func File(s burn.Sheet) []byte {
	b := []byte(`<?xml version="1.0" encoding="UTF-8"?>
<LightBurnProject AppVersion="1.0.00" FormatVersion="1" MaterialHeight="0" MirrorX="False" MirrorY="False">
`)
	passes := s.Passes(burn.Pens{})
	for i, pass := range passes {
		kind := "Cut"
		if pass.Fill {
			kind = "Scan"
		}
		b = fmt.Appendf(b, `<CutSetting type=%q><index Value="%d"/><name Value=%q/><priority Value="%d"/></CutSetting>`+"\n", kind, layers[i], pass.Name, i)
	}
	for i, pass := range passes {
		for _, p := range pass.Paths {
			vertices, joins := lists(p.Transform(draw.Matrix{A: 1, D: -1, F: s.H}))
			b = fmt.Appendf(b, `<Shape Type="Path" CutIndex="%d"><XForm>1 0 0 1 0 0</XForm><VertList>%s</VertList><PrimList>%s</PrimList></Shape>`+"\n", layers[i], vertices, joins)
		}
	}
	return fmt.Appendf(b, `<Notes ShowOnLoad="0" Notes="%s&#10;%s"/>`+"\n</LightBurnProject>\n", html.EscapeString(s.Title), html.EscapeString(s.Recipe))
}

// A vertex has the handles of the curves that leave it and reach it, if any.
type vertex struct {
	at                draw.Pt
	leaving, reaching *draw.Pt
}

// lists returns a path's vertices, and the lines and curves that join them. A
// closed subpath ends on its first vertex, which is how LightBurn knows it.
func lists(p draw.Path) (vertexList, joins []byte) {
	var vertices []vertex
	for _, subpath := range area.Subpaths(p) {
		first, rest := len(vertices), subpath[1:]
		vertices = append(vertices, vertex{at: subpath[0].To})
		for i, s := range rest {
			from, to := len(vertices)-1, len(vertices)
			last := i == len(rest)-1 || rest[i+1].Op == draw.CloseOp
			if s.Op == draw.CloseOp || last && i > 0 && s.To.Sub(subpath[0].To).Len() < area.Tolerance {
				to = first
			} else {
				vertices = append(vertices, vertex{at: s.To})
			}
			kind := 'L'
			if s.Op == draw.CurveOp {
				kind, vertices[from].leaving, vertices[to].reaching = 'B', &s.C1, &s.C2
			}
			if joins = fmt.Appendf(joins, "%c%d %d", kind, from, to); to == first {
				break
			}
		}
	}
	for _, v := range vertices {
		vertexList = draw.AppendNumber(append(draw.AppendNumber(append(vertexList, 'V'), v.at.X), ' '), v.at.Y)
		vertexList = appendHandle(appendHandle(vertexList, "c0", v.leaving), "c1", v.reaching)
	}
	return vertexList, joins
}

func appendHandle(b []byte, name string, at *draw.Pt) []byte {
	if at == nil {
		return append(b, name+"x1"...) // an x with no y says that there is none
	}
	return draw.AppendNumber(append(draw.AppendNumber(append(b, name+"x"...), at.X), name+"y"...), at.Y)
}

package outline

import (
	"github.com/tdewolff/canvas"

	"github.com/boardpress/boardpress/generators/internal/draw"
)

func toCanvas(p draw.Path) *canvas.Path {
	c := &canvas.Path{}
	for _, s := range p {
		switch s.Op {
		case draw.MoveOp:
			c.MoveTo(s.To.X, s.To.Y)
		case draw.LineOp:
			c.LineTo(s.To.X, s.To.Y)
		case draw.CurveOp:
			c.CubeTo(s.C1.X, s.C1.Y, s.C2.X, s.C2.Y, s.To.X, s.To.Y)
		case draw.CloseOp:
			c.Close()
		}
	}
	return c
}

func fromCanvas(c *canvas.Path) draw.Path {
	var p draw.Path
	for s := c.ReplaceArcs().Scanner(); s.Scan(); {
		switch to := s.End(); s.Cmd() {
		case canvas.MoveToCmd:
			p = p.Move(to.X, to.Y)
		case canvas.LineToCmd:
			p = p.Line(to.X, to.Y)
		case canvas.QuadToCmd:
			p = p.Quad(s.CP1().X, s.CP1().Y, to.X, to.Y)
		case canvas.CubeToCmd:
			p = p.Curve(s.CP1().X, s.CP1().Y, s.CP2().X, s.CP2().Y, to.X, to.Y)
		case canvas.CloseCmd:
			p = p.Close()
		}
	}
	return p
}

package dice

import (
	"github.com/boardpress/boardpress/generators/internal/draw"
	"github.com/boardpress/boardpress/generators/internal/kit"
	"github.com/boardpress/boardpress/templates/msg"
)

// Each edge of the cube is divided into five: a corner, three fingers and a
// corner. Of the two faces that meet there, one has the middle finger and the
// other the two beside it. The faces 1 and 6 have the corners too.
type joint uint8

const (
	middleFinger joint = iota
	sideFingers
	sideFingersAndCorners
)

// joints holds the joints along the top and bottom, and down the sides, of each
// pair of opposite faces.
var joints = [...]struct{ across, down joint }{
	1: {sideFingersAndCorners, sideFingersAndCorners},
	2: {middleFinger, sideFingers},
	3: {middleFinger, middleFinger},
}

// jointed returns the six faces of a hollow cube, at their finished sizes.
func jointed(edge, thickness float64) []kit.Part {
	faces := make([]kit.Part, 6)
	for i := range faces {
		n := i + 1
		j := joints[min(n, 7-n)]
		var rim []draw.Pt
		for side, joint := range []joint{j.across, j.down, j.across, j.down} {
			for _, p := range joint.profile(edge, thickness) {
				rim = append(rim, draw.Turn(90*float64(side)).Apply(p))
			}
		}
		faces[i] = kit.Part{
			Name: msg.New("part.die-face", msg.Int(n)), Outline: draw.Polygon(rim...),
			Art: draw.Drawing{pips(n, draw.Pt{}, min(edge, 1.2*(edge-2*thickness))).Fill(draw.Ink)},
		}
	}
	faces[0].Piece = whole()
	return faces
}

// profile returns a face's top edge from the left, without its last corner.
func (j joint) profile(edge, thickness float64) []draw.Pt {
	out, in := edge/2, edge/2-thickness
	finger := in / 3 // half the width of one
	notch := []draw.Pt{{X: -finger, Y: -out}, {X: -finger, Y: -in}, {X: finger, Y: -in}, {X: finger, Y: -out}}
	switch j {
	case middleFinger:
		return []draw.Pt{{X: -in, Y: -in}, notch[1], notch[0], notch[3], notch[2]}
	case sideFingers:
		return append(append([]draw.Pt{{X: -in, Y: -in}, {X: -in, Y: -out}}, notch...), draw.XY(in, -out))
	}
	return append([]draw.Pt{{X: -out, Y: -out}}, notch...)
}

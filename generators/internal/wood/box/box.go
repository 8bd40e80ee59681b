// Package box designs a finger-jointed box for a set, with a lid that slides
// between rails, since a laser cannot cut a groove.
//
// X runs across the box, Y from the front, where the lid comes out, to the
// back, and Z up. Every length is in millimetres, at its finished size.
package box

import (
	"slices"

	"github.com/boardpress/boardpress/generators/internal/draw"
	"github.com/boardpress/boardpress/generators/internal/proof"
	"github.com/boardpress/boardpress/generators/internal/wood/area"
	"github.com/boardpress/boardpress/templates/msg"
)

const (
	lidPlay    = 0.3 // on each side of the lid, behind it and above it
	railHeight = 5
	clearance  = 1  // round the panels, and under the lid
	leastDepth = 12 // of the compartments
)

// The axes.
const (
	x = iota
	y
	z
)

// A Plate is one flat part of a box.
type Plate struct {
	Name    msg.Message
	Block   proof.Block // the space that it would fill if it had no joints
	Outline draw.Path   // as seen from inside the box, or for the lid from above
	Holes   []draw.Path
	Guides  draw.Path // lines that show where to glue

	u, v     int        // the axes that run to the right and up
	mirrored bool       // u runs to the left
	away     [3]float64 // the way that it moves when the box is taken apart
}

// ToBox returns where a point of the plate's outline lies, on its lower face.
func (p Plate) ToBox(at draw.Pt) [3]float64 {
	spot := p.Block.Lo
	if spot[p.u], spot[p.v] = spot[p.u]+at.X, p.Block.Hi[p.v]-at.Y; p.mirrored {
		spot[p.u] = p.Block.Hi[p.u] - at.X
	}
	return spot
}

// Normal returns the axis that runs through the plate's thickness.
func (p Plate) Normal() int { return x + y + z - p.u - p.v }

// shadow returns a block as it lies on the plate.
func (p Plate) shadow(b proof.Block) draw.Rect {
	left := b.Lo[p.u] - p.Block.Lo[p.u]
	if p.mirrored {
		left = p.Block.Hi[p.u] - b.Hi[p.u]
	}
	return draw.Box(left, p.Block.Hi[p.v]-b.Hi[p.v], b.Hi[p.u]-b.Lo[p.u], b.Hi[p.v]-b.Lo[p.v])
}

// A Box is a design, and the place of everything in it.
type Box struct {
	Size     [3]float64
	Plates   []Plate // all but the lid, from the furthest to the nearest in [Box.Exploded]
	Lid      Plate
	Cavity   proof.Block // under the lid
	Places   []Place     // of the loads
	Dividers int

	thickness float64
}

// LidMargin returns how much a box reaches past its lid, on any side.
func LidMargin(thickness float64) float64 { return thickness + lidPlay }

// PanelMargin returns how much a box reaches past a panel in it, on any side.
func PanelMargin(thickness float64) float64 { return 2*thickness + clearance }

func block(x0, x1, y0, y1, z0, z1 float64) proof.Block {
	return proof.Block{Lo: [3]float64{x0, y0, z0}, Hi: [3]float64{x1, y1, z1}}
}

// build returns the box round a stowage.
func build(s stowage, t, lidThickness float64) *Box {
	w, l := s.w, s.l
	under := t + s.depth + s.flats + clearance // the lid
	over := under + lidThickness + lidPlay
	h := over + railHeight
	b := &Box{Size: [3]float64{w, l, h}, Cavity: block(t, w-t, t, l-t, t, under), Places: s.places, Dividers: s.compartments - 1, thickness: t}
	b.Lid = Plate{Name: msg.New("box.lid"), Block: block(t+lidPlay, w-t-lidPlay, 0, l-t-lidPlay, under, under+lidThickness), u: x, v: y}
	b.Lid.Outline = b.Lid.shadow(b.Lid.Block).Path()

	floor := Plate{Name: msg.New("box.floor"), Block: block(0, w, 0, l, 0, t), u: x, v: y, away: [3]float64{z: -.6}}
	back := Plate{Name: msg.New("box.back"), Block: block(0, w, l-t, l, 0, h), u: x, v: z, away: [3]float64{y: 1}}
	front := Plate{Name: msg.New("box.front"), Block: block(0, w, 0, t, 0, under), u: x, v: z, mirrored: true, away: [3]float64{y: -1}}
	left := Plate{Name: msg.New("box.left"), Block: block(0, t, 0, l, 0, h), u: y, v: z, away: [3]float64{x: -1}}
	right := Plate{Name: msg.New("box.right"), Block: block(w-t, w, 0, l, 0, h), u: y, v: z, mirrored: true, away: [3]float64{x: 1}}
	rails := func(wall *Plate, from float64) (pair []Plate) {
		for _, bottom := range []float64{under - railHeight, over} {
			pair = append(pair, Plate{
				Name: msg.New("box.rail"), Block: block(from, from+t, t, l-t, bottom, bottom+railHeight), u: y, v: z, away: [3]float64{x: .6 * wall.away[x]},
			})
		}
		slot := wall.shadow(block(0, 0, t+2, l-t-2, under, over))
		wall.Guides = draw.From(slot.X, slot.Y).Line(slot.Right(), slot.Y).Move(slot.X, slot.Bottom()).Line(slot.Right(), slot.Bottom())
		return pair
	}
	inner := rails(&left, t)
	for i := 1; i < s.compartments; i++ {
		from := s.compartment(i, t).X - t
		inner = append(inner, Plate{Name: msg.New("box.divider"), Block: block(from, from+t, 0, l, 0, t+s.depth), u: y, v: z, away: [3]float64{z: .2}})
	}
	inner = append(inner, rails(&right, w-2*t)...)

	// Where two plates meet, the earlier of these has the fingers at both ends.
	jointed := b.joint(slices.Concat([]Plate{left, right, back, front, floor}, inner))
	b.Plates = slices.Concat([]Plate{jointed[4], jointed[2], jointed[0]}, jointed[5:], []Plate{jointed[1], jointed[3]})
	return b
}

// joint gives plates their outlines, by sharing out the space that any two would both fill.
func (b *Box) joint(plates []Plate) []Plate {
	lost := make([]draw.Path, len(plates))
	for i, p := range plates {
		for k := i + 1; k < len(plates); k++ {
			shared, meet := p.Block.Meet(plates[k].Block)
			if !meet {
				continue
			}
			for n, finger := range b.fingers(shared, x+y+z-p.Normal()-plates[k].Normal()) {
				loser := [2]int{k, i}[n%2]
				lost[loser] = append(lost[loser], plates[loser].shadow(finger).Path()...)
			}
		}
		plates[i].Outline = nil
		for _, edge := range area.Subpaths(area.Subtract(p.shadow(p.Block).Path(), lost[i])) {
			if size, _ := area.Measure(edge); size > 0 {
				plates[i].Outline = append(plates[i].Outline, edge...)
			} else {
				plates[i].Holes = append(plates[i].Holes, edge)
			}
		}
	}
	return plates
}

// fingers divides a joint along an axis into an odd number of fingers, about
// twice as wide as the wood is thick. Those at the ends take the corners too.
func (b *Box) fingers(joint proof.Block, axis int) []proof.Block {
	const narrowest = 6
	t := b.thickness
	from, to := t, joint.Hi[axis]
	if axis != z {
		to -= t
	}
	n := max(3, 2*int((to-from)/max(2*t, narrowest)/2)+1)
	fingers := slices.Repeat([]proof.Block{joint}, n)
	for i := 1; i < n; i++ {
		at := from + (to-from)*float64(i)/float64(n)
		fingers[i-1].Hi[axis], fingers[i].Lo[axis] = at, at
	}
	return fingers
}

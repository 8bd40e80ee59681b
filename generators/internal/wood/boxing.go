package wood

import (
	"math"
	"slices"

	"github.com/boardpress/boardpress/generators/internal/art/scenery"
	"github.com/boardpress/boardpress/generators/internal/draw"
	"github.com/boardpress/boardpress/generators/internal/kit"
	"github.com/boardpress/boardpress/generators/internal/proof"
	"github.com/boardpress/boardpress/generators/internal/wood/area"
	"github.com/boardpress/boardpress/generators/internal/wood/box"
	"github.com/boardpress/boardpress/generators/internal/wood/burn"
	"github.com/boardpress/boardpress/layouts"
	"github.com/boardpress/boardpress/rules"
	"github.com/boardpress/boardpress/templates/msg"
)

// In millimetres.
const (
	thinnestBox  = 1.5 // wood; a thinner finger is a web that would burn through
	largestLoose = 70  // a part that is not a piece lies over the compartments if it is longer
)

// A casing is a box, with the blanks that make it and those that go in it.
type casing struct {
	*box.Box
	plates     []*Blank // as Box.Plates
	lid        *Blank
	toLid      draw.Matrix // from the lid's blank to the outline of Box.Lid
	boardIsLid bool
	loads      []box.Load
	loaded     []*Blank // the blank whose outline each load has
}

// blanks returns what must be cut for the box alone.
func (c *casing) blanks() []*Blank {
	switch {
	case c == nil:
		return nil
	case c.boardIsLid:
		return c.plates
	}
	return append(slices.Clone(c.plates), c.lid)
}

// encase designs the box for a set.
func (w *Press) encase(parts *kit.Contents, s *Set) (*casing, error) {
	t := w.thickness
	if t < thinnestBox {
		return nil, kit.Thickness.Refuse("box.too-thin", msg.Num(t), msg.Num(thinnestBox))
	}
	c := &casing{toLid: draw.Scale(1)}
	w.load(c, parts.Pieces, s.pieces)
	if panels := panelsOf(s.layers); panels != nil && len(panels) == len(s.layers) {
		r := parts.Board.Bounds()
		if c.Box = (box.Brief{Thickness: t, Loads: c.loads}).Under(r, len(panels)); c.Box != nil {
			c.lid, c.boardIsLid = panels[0], true
		}
		if c.boardIsLid && r.W > r.H {
			c.toLid = lengthways(r)
		}
		if band := parts.Board.Band; c.boardIsLid && band > 0 && t > band {
			return nil, kit.Thickness.Refuse("box.rails-hide", msg.Num(t), msg.Num(math.Floor(10*band)/10))
		}
	}
	if !c.boardIsLid {
		for _, p := range panelsOf(s.layers) {
			c.add(p, box.Load{Item: itemOf(p.Outline), Depth: t, Flat: true})
		}
		c.Box = box.Brief{Thickness: t, Loads: c.loads, Room: w.room}.Around()
		if most := (c.Size[0] - 4*t) / 4; t > most {
			return nil, kit.Thickness.Refuse("box.too-thick", msg.Num(t), msg.Num(c.Size[0]))
		}
	}
	return c, w.cutBox(c, parts.Pieces)
}

func (c *casing) add(b *Blank, load box.Load) {
	c.loaded, c.loads = append(c.loaded, b), append(c.loads, load)
}

// load lists the pieces as they are once they have been glued together.
func (w *Press) load(c *casing, parts []kit.Part, blanks []*Blank) {
	var sides []rules.Colour
	for i, whole := range kit.Wholes(parts) {
		load := box.Load{Item: itemOf(whole[0].Outline), Depth: w.thickness}
		switch p := whole[0].Piece; {
		case p == nil:
			load.Flat = max(load.W, load.H) > largestLoose
		case p.Kind == rules.Die:
			load.Depth = load.W
		case p.Colour != rules.Neutral:
			if !slices.Contains(sides, p.Colour) {
				sides = append(sides, p.Colour)
			}
			load.Side = 1 + slices.Index(sides, p.Colour)
		}
		if load.Round && w.order.Inset() {
			load.Depth *= 2 // a pocket's disc is glued under it
		}
		c.add(blanks[i], load)
	}
}

// cutBox makes the blanks of a box that has been designed.
func (w *Press) cutBox(c *casing, pieces []kit.Part) error {
	for _, p := range c.Plates {
		if r := p.Outline.Bounds(); !itemOf(p.Outline).Fits(w.room) {
			return kit.Box.Refuse("box.too-large", p.Name, r.Size(), w.bed.Size(), w.bedFor(c.Size[:]...))
		}
		b, err := w.blank(burn.Part{Name: p.Name, Outline: p.Outline, Holes: p.Holes, Scores: area.Lines(p.Guides)})
		if err != nil {
			return err
		}
		c.plates = append(c.plates, b)
	}
	if c.boardIsLid {
		return nil
	}
	// The rails hide the lid's edges, and its words read from the side.
	r := c.Lid.Outline.Bounds()
	face := draw.Box(0, 0, r.H, r.W)
	cover := scenery.Beaded(draw.Navy).Cover(w.order.Title, pieces, face.Inset(w.thickness))
	c.toLid = lengthways(face)
	var err error
	c.lid, err = w.blank(w.style(0).Part(kit.Part{Name: c.Lid.Name, Outline: face.Path(), Art: cover}))
	return err
}

// lengthways returns the transform that lays a wide lid along the box.
func lengthways(lid draw.Rect) draw.Matrix { return draw.Turn(-90).Then(draw.Shift(draw.XY(0, lid.W))) }

// written returns the box as the beds' files cut it.
func (c *casing) written(beds []*bed, kerf float64) proof.Case {
	plate := func(p box.Plate, b *Blank, toPlate draw.Matrix, holes int) proof.Plate {
		fromSheet := b.ToSheet.Inverse().Then(toPlate)
		return proof.Plate{
			Name: p.Name, Cuts: beds[b.sheet].cutsOf(b)[:1+holes], Block: p.Block, Normal: p.Normal(),
			ToBox: func(at layouts.Point) [3]float64 { return p.ToBox(fromSheet.Apply(draw.Pt(at))) },
		}
	}
	written := proof.Case{Kerf: kerf, Cavity: c.Cavity, Lid: plate(c.Lid, c.lid, c.toLid, 0)}
	for i, p := range c.Plates {
		written.Plates = append(written.Plates, plate(p, c.plates[i], draw.Scale(1), len(p.Holes)))
	}
	for i, b := range c.loaded {
		place := c.Places[i]
		toBox := b.ToSheet.Inverse().Then(placing(b.Outline, place.Centre, place.Turned))
		load := proof.Load{Name: b.Name, Z: place.Z, Depth: c.loads[i].Depth, Round: c.loads[i].Round, Whole: c.loads[i].Flat}
		for _, at := range beds[b.sheet].cutsOf(b)[0] {
			load.Cut = append(load.Cut, layouts.Point(toBox.Apply(draw.Pt(at))))
		}
		written.Loads = append(written.Loads, load)
	}
	return written
}

// verdict returns the claim that a box goes together, closes and holds its set.
func verdict(c proof.Case) rules.Finding {
	if faults := c.Check(); faults != nil {
		return rules.Finding{Claim: rules.BoxFits, Grade: rules.Refuted}.Saying(msg.Join("; ", faults...))
	}
	return rules.Finding{Claim: rules.BoxFits, Grade: rules.Proved}.Saying(msg.New("box.fits", msg.Int(len(c.Plates)+1), msg.Int(len(c.Loads))))
}

func (c *casing) advice() msg.Message {
	size := msg.New("box.size", msg.Num(c.Size[1]), msg.Num(c.Size[0]), msg.Num(c.Size[2]))
	if c.boardIsLid {
		return msg.New("box.board-is-lid", size, msg.Num(c.Cavity.Lo[0]))
	}
	return msg.New("box.titled", size, msg.Num(c.Cavity.Lo[0]))
}

// assembly returns the page that shows how the box goes together.
func (c *casing) assembly(r *kit.Request, inlays []*Blank) draw.Sheet {
	steps := []string{r.Say("box.step.rails"), r.Say("box.step.walls")}
	if c.Dividers > 0 {
		steps[1] = r.Say("box.step.dividers")
	}
	steps = append(steps, r.Say("box.step.glue"), r.Say("box.step.lid"))
	if slices.ContainsFunc(c.loads, func(l box.Load) bool { return l.Flat }) {
		steps = append(steps, r.Say("box.step.flats"))
	}
	page, room := burn.Instructions(r.Say("wood.page-title", msg.Raw(r.Title), msg.New("box.box")), steps)
	face := c.lid.job.Face()
	for _, inlay := range inlays {
		if c.boardIsLid {
			face.Add(inlay.Outline.Fill(burn.DarkTimber))
		}
	}
	page.Drawing.Add(c.Exploded(face.Transform(c.toLid), room, r.Lang)...)
	return page
}

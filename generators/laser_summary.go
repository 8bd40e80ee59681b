package generators

import (
	"fmt"
	"math"

	"github.com/boardpress/boardpress/generators/internal/draw"
	"github.com/boardpress/boardpress/generators/internal/wood/area"
)

// advice says what to cut, and what to do with it.
func (w *wood) advice(beds []*bed, layers []layer) []string {
	var parts int
	var used, cut, scored float64
	for _, b := range beds {
		parts += len(b.Outlines)
		for _, p := range b.blanks {
			size, _ := area.Measure(p.Outline)
			used += math.Abs(size)
		}
		cut, scored = cut+length(b.Outlines)+length(b.Holes), scored+length(b.Scores)
	}
	stock := float64(len(beds)) * w.bed.W * w.bed.H
	lines := []string{
		fmt.Sprintf("%s of %g × %g mm with %s. Material used: %.0f of %.0f cm² (%.0f%%). Cut length %.2f m; scores %.2f m.",
			count(len(beds), "sheet"), w.bed.W, w.bed.H, count(parts, "part"), used/100, stock/100, 100*used/stock, cut/1000, scored/1000),
		"Engrave first, then score, then cut.",
	}
	if w.kerf > 0 {
		lines[1] += fmt.Sprintf(" Cuts allow for a kerf of %g mm, so leave kerf offset off in the laser's software.", w.kerf)
	} else if !w.product.recipe.WoodOnly {
		lines[1] += " Cuts allow for no kerf: give --kerf, or set it in the laser's software."
	}
	for _, l := range layers {
		if len(l.panels) > 1 {
			lines = append(lines, fmt.Sprintf("The %s is %d numbered panels that lock together; the assembly picture beside the cut files shows how.", l.name.EN, len(l.panels)))
		}
	}
	if len(layers) > 1 {
		lines = append(lines, "Glue the top layer onto the base. Glue a disc from a pocket under each piece, so that it stands proud.")
	}
	if w.order.Setup != nil {
		lines = append(lines, "To print the rules: "+w.rulesCommand())
	}
	return lines
}

func length(paths []draw.Path) float64 {
	_, l := area.Measure(draw.Join(paths...))
	return l
}

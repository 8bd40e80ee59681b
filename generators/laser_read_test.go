package generators

import (
	"encoding/xml"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/boardpress/boardpress/generators/internal/draw"
	"github.com/boardpress/boardpress/generators/internal/wood/area"
)

func cutKit(t testing.TB, product, flags string) *Kit {
	t.Helper()
	return buildKit(t, product, "laser=true seed=1 "+flags)
}

// cuttable returns the products that are not paper only.
func cuttable() []Product {
	return slices.DeleteFunc(Products(), func(p Product) bool { return p.recipe.PaperOnly })
}

// cutFiles returns the contents of the kit's file for each bed.
func cutFiles(t testing.TB, k *Kit, extension string) [][]byte {
	return kitFiles(t, k, "x"+extension)[:k.Sheets()]
}

// An svgElement is any element of a cut file.
type svgElement struct {
	XMLName    xml.Name
	Attributes []xml.Attr   `xml:",any,attr"`
	Children   []svgElement `xml:",any"`
	Text       string       `xml:",chardata"`
}

func readBeds(t testing.TB, k *Kit) []svgElement {
	var beds []svgElement
	for _, file := range cutFiles(t, k, ".svg") {
		beds = append(beds, readBed(t, file))
	}
	return beds
}

func readBed(t require.TestingT, file []byte) (bed svgElement) {
	require.NoError(t, xml.Unmarshal(file, &bed))
	return bed
}

func (e svgElement) attributes() map[string]string {
	all := map[string]string{}
	for _, a := range e.Attributes {
		all[a.Name.Local] = a.Value
	}
	return all
}

// group returns the paths of one of a bed's groups.
func (e svgElement) group(id string) []draw.Path {
	var paths []draw.Path
	for _, g := range e.Children {
		if g.attributes()["id"] == id {
			for _, p := range g.Children {
				paths = append(paths, p.path())
			}
		}
	}
	return paths
}

// path reads path data, and panics at anything but M, L, C and Z.
func (e svgElement) path() draw.Path {
	var p draw.Path
	words := strings.Fields(e.attributes()["d"])
	next := func() float64 {
		v, err := strconv.ParseFloat(words[0], 64)
		if err != nil {
			panic(err)
		}
		words = words[1:]
		return v
	}
	for len(words) > 0 {
		command := words[0]
		switch words = words[1:]; command {
		case "M":
			p = p.Move(next(), next())
		case "L":
			p = p.Line(next(), next())
		case "C":
			p = p.Curve(next(), next(), next(), next(), next(), next())
		case "Z":
			p = p.Close()
		default:
			panic("path data has " + command)
		}
	}
	return p
}

func (e svgElement) cutLength() float64 {
	_, length := area.Measure(draw.Join(append(e.group("holes"), e.group("outlines")...)...))
	return length
}

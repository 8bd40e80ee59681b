// Package cuttest reads cut files for tests, sharing no code with their writer.
package cuttest

import (
	"encoding/xml"
	"strconv"
	"strings"

	"github.com/stretchr/testify/require"

	"github.com/boardpress/boardpress/generators/internal/draw"
	"github.com/boardpress/boardpress/generators/internal/wood/area"
)

// An Element is part of an SVG file.
type Element struct {
	XMLName    xml.Name
	Attributes []xml.Attr `xml:",any,attr"`
	Children   []Element  `xml:",any"`
	Text       string     `xml:",chardata"`
}

// Read returns the root of a cut file.
func Read(t require.TestingT, file []byte) (bed Element) {
	require.NoError(t, xml.Unmarshal(file, &bed))
	return bed
}

// Attrs returns the attributes by name.
func (e Element) Attrs() map[string]string {
	all := map[string]string{}
	for _, a := range e.Attributes {
		all[a.Name.Local] = a.Value
	}
	return all
}

// Group returns the paths of one of a bed's groups.
func (e Element) Group(id string) []draw.Path {
	var paths []draw.Path
	for _, g := range e.Children {
		if g.Attrs()["id"] == id {
			for _, p := range g.Children {
				paths = append(paths, p.Path())
			}
		}
	}
	return paths
}

// Path reads path data, and panics at anything but M, L, C and Z.
func (e Element) Path() draw.Path {
	var p draw.Path
	words := strings.Fields(e.Attrs()["d"])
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

// CutLength returns the length of the holes and outlines.
func (e Element) CutLength() float64 {
	_, length := area.Measure(draw.Join(append(e.Group("holes"), e.Group("outlines")...)...))
	return length
}

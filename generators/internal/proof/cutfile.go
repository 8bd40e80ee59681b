package proof

import (
	"bytes"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/boardpress/boardpress/layouts"
)

// ReadSVGCuts reads an SVG cut file. Strokes of some colours cut through, and
// any others are scores.
func ReadSVGCuts(file []byte, cutColours ...string) (Cuts, error) {
	var c Cuts
	for decoder := xml.NewDecoder(bytes.NewReader(file)); ; {
		token, err := decoder.Token()
		if errors.Is(err, io.EOF) {
			return c, nil
		} else if err != nil {
			return c, err
		}
		e, starts := token.(xml.StartElement)
		switch colour := attribute(e, "stroke"); {
		case starts && e.Name.Local == "svg":
			size, err := readNumbers(strings.TrimSuffix(attribute(e, "width"), "mm"), strings.TrimSuffix(attribute(e, "height"), "mm"))
			if err != nil {
				return c, err
			}
			c.size = point{X: size[0], Y: size[1]}
		case colour != "" && colour != "none":
			path, err := readPath(attribute(e, "d"))
			if err != nil {
				return c, err
			}
			c.add(among(cutColours, colour), path...)
		}
	}
}

func (c *Cuts) add(through bool, strokes ...stroke) {
	if through {
		c.through = append(c.through, strokes...)
	} else {
		c.scores = append(c.scores, strokes...)
	}
}

// A record is a DXF entity or header variable, with the numbers of its groups
// 10 to 79.
type record struct {
	kind, layer string
	number      [80]float64
}

// ReadDXFCuts reads the layers of a DXF file that score and that cut through.
func ReadDXFCuts(file []byte, scoreLayer string, cutLayers ...string) (Cuts, error) {
	var c Cuts
	var r record
	var polyline stroke
	closed := false
	at := func(code int) point { return point{X: r.number[code], Y: c.size.Y - r.number[code+10]} }
	finish := func() {
		if r.kind == "$EXTMAX" {
			c.size = point{X: r.number[10], Y: r.number[20]}
		}
		through := slices.Contains(cutLayers, r.layer)
		if !through && r.layer != scoreLayer {
			return
		}
		switch r.kind {
		case "LINE":
			c.add(through, stroke{at(10), at(11)})
		case "CIRCLE":
			s := arc(at(10), r.number[40], 0, 360)
			c.add(through, append(s[:len(s)-1], s[0]))
		case "ARC":
			c.add(through, arc(at(10), r.number[40], r.number[50], math.Mod(r.number[51]-r.number[50]+360, 360)))
		case "POLYLINE":
			polyline, closed = nil, int(r.number[70])%2 == 1
		case "VERTEX":
			polyline = append(polyline, at(10))
		case "SEQEND":
			if closed && polyline != nil {
				polyline = append(polyline, polyline[0])
			}
			if polyline != nil {
				c.add(through, polyline)
			}
		}
	}
	for rest := string(file); rest != ""; {
		var group, value string
		group, rest, _ = strings.Cut(rest, "\n")
		value, rest, _ = strings.Cut(rest, "\n")
		switch code, err := strconv.Atoi(strings.TrimSpace(group)); {
		case err != nil:
			return c, fmt.Errorf("%q is not a group code", group)
		case code == 0 || code == 9:
			finish()
			r = record{kind: value}
		case code == 8:
			r.layer = value
		case code >= 10 && code < len(r.number):
			n, err := readNumbers(value)
			if err != nil {
				return c, err
			}
			r.number[code] = n[0]
		}
	}
	return c, nil
}

// arc returns the points of an arc that runs anticlockwise on the bed.
func arc(centre point, radius, from, degrees float64) stroke {
	const step = 7.5
	n := max(1, math.Ceil(degrees/step))
	var s stroke
	for i := 0.0; i <= n; i++ {
		p := layouts.Polar(radius, from+degrees*i/n)
		s = append(s, point{X: centre.X + p.X, Y: centre.Y - p.Y})
	}
	return s
}

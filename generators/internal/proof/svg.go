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
)

// Limits on what is read, far above any sheet.
const (
	maxNesting    = 64
	maxCoordinate = 1e6
)

// A scope is what an element passes on to those inside it.
type scope struct {
	clips    []string // the ids of the clip paths that apply
	defining string   // the id of the clip path being defined
	hidden   bool     // in a definition, or in transformed text
}

// readStrokes returns the visible strokes of an SVG file, cut to their clip
// paths.
func readStrokes(file []byte, ignore []string) ([]stroke, error) {
	var strokes []stroke
	windows := map[string][]point{}
	scopes := []scope{{}}
	for decoder := xml.NewDecoder(bytes.NewReader(file)); ; {
		token, err := decoder.Token()
		if errors.Is(err, io.EOF) {
			return strokes, nil
		} else if err != nil {
			return nil, err
		}
		if _, ends := token.(xml.EndElement); ends {
			scopes = scopes[:len(scopes)-1]
		}
		e, starts := token.(xml.StartElement)
		if !starts {
			continue
		}
		if len(scopes) > maxNesting {
			return nil, fmt.Errorf("elements are nested more than %d deep", maxNesting)
		}
		s := scopes[len(scopes)-1].enter(e)
		scopes = append(scopes, s)

		switch colour := attribute(e, "stroke"); {
		case e.Name.Local == "rect" && s.defining != "":
			if windows[s.defining], err = readRect(e); err != nil {
				return nil, err
			}
		case e.Name.Local == "path" && !s.hidden && visible(colour) && !among(ignore, colour):
			path, err := readPath(attribute(e, "d"))
			if err != nil {
				return nil, err
			}
			for _, id := range s.clips {
				var inside []stroke
				for _, part := range path {
					inside = append(inside, part.within(windows[id])...)
				}
				path = inside
			}
			strokes = append(strokes, path...)
		}
	}
}

func (s scope) enter(e xml.StartElement) scope {
	if e.Name.Local == "clipPath" {
		s.defining = attribute(e, "id")
	}
	if clip := attribute(e, "clip-path"); clip != "" {
		s.clips = append(slices.Clone(s.clips), strings.TrimSuffix(strings.TrimPrefix(clip, "url(#"), ")"))
	}
	s.hidden = s.hidden || e.Name.Local == "defs" || attribute(e, "transform") != ""
	return s
}

func attribute(e xml.StartElement, name string) string {
	for _, a := range e.Attr {
		if a.Name.Local == name {
			return a.Value
		}
	}
	return ""
}

// visible reports whether a stroke colour would show on white paper.
func visible(colour string) bool {
	const nearlyWhite = 0xE0
	rgb, err := strconv.ParseUint(strings.TrimPrefix(colour, "#"), 16, 24)
	return err == nil && min(rgb>>16, rgb>>8&0xFF, rgb&0xFF) < nearlyWhite
}

func readNumbers(words ...string) ([]float64, error) {
	numbers := make([]float64, len(words))
	for i, word := range words {
		v, err := strconv.ParseFloat(word, 64)
		if err != nil || math.IsNaN(v) || math.Abs(v) > maxCoordinate {
			return nil, fmt.Errorf("%q is not a coordinate", word)
		}
		numbers[i] = v
	}
	return numbers, nil
}

func readRect(e xml.StartElement) ([]point, error) {
	n, err := readNumbers(attribute(e, "x"), attribute(e, "y"), attribute(e, "width"), attribute(e, "height"))
	if err != nil {
		return nil, err
	}
	return []point{{X: n[0], Y: n[1]}, {X: n[0] + n[2], Y: n[1]}, {X: n[0] + n[2], Y: n[1] + n[3]}, {X: n[0], Y: n[1] + n[3]}}, nil
}

var operands = map[string]int{"M": 2, "L": 2, "C": 6, "Z": 0}

// readPath flattens path data in the absolute commands M, L, C and Z, with
// spaces between all its words.
func readPath(data string) ([]stroke, error) {
	const curveSteps = 12
	var strokes []stroke
	for words := strings.Fields(data); len(words) > 0; {
		command := words[0]
		count, known := operands[command]
		if !known || len(words) <= count || strokes == nil && command != "M" {
			return nil, fmt.Errorf("path data cannot be read at %q", command)
		}
		n, err := readNumbers(words[1 : 1+count]...)
		if err != nil {
			return nil, err
		}
		words = words[1+count:]
		if command == "M" {
			strokes = append(strokes, stroke{{X: n[0], Y: n[1]}})
			continue
		}
		s := &strokes[len(strokes)-1]
		switch from := s.last(); command {
		case "L":
			*s = append(*s, point{X: n[0], Y: n[1]})
		case "Z":
			*s = append(*s, (*s)[0])
		case "C":
			for i := 1; i <= curveSteps; i++ {
				t := float64(i) / curveSteps
				a, b, c, d := (1-t)*(1-t)*(1-t), 3*(1-t)*(1-t)*t, 3*(1-t)*t*t, t*t*t
				*s = append(*s, point{X: a*from.X + b*n[0] + c*n[2] + d*n[4], Y: a*from.Y + b*n[1] + c*n[3] + d*n[5]})
			}
		}
	}
	return strokes, nil
}

func among(colours []string, colour string) bool {
	return slices.ContainsFunc(colours, func(c string) bool { return strings.EqualFold(c, colour) })
}

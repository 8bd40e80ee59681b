package proof

import (
	"encoding/xml"
	"fmt"
	"regexp"
	"strconv"
	"strings"
)

type setting struct {
	Value string `xml:",attr"`
}

// A project is what matters of a LightBurn file.
type project struct {
	Layers []struct {
		Type  string  `xml:"type,attr"`
		Index setting `xml:"index"`
		Name  setting `xml:"name"`
	} `xml:"CutSetting"`
	Shapes []struct {
		CutIndex           string `xml:",attr"`
		VertList, PrimList string
	} `xml:"Shape"`
}

var (
	vertexForm = regexp.MustCompile(`^(\S+) ([^c]+)c0x([^c]+)(?:c0y([^c]+))?c1x([^c]+)(?:c1y([^c]+))?$`)
	joinForm   = regexp.MustCompile(`([LB])(\d+) (\d+)`)
)

// ReadProjectCuts reads the lines of a LightBurn project, which does not say how
// large its bed is. One layer scores, and any other layer of lines cuts through.
func ReadProjectCuts(file []byte, w, h float64, scoreLayer string) (Cuts, error) {
	c := Cuts{size: point{X: w, Y: h}}
	var p project
	if err := xml.Unmarshal(file, &p); err != nil {
		return c, err
	}
	for _, shape := range p.Shapes {
		for _, layer := range p.Layers {
			if layer.Index.Value != shape.CutIndex || layer.Type != "Cut" {
				continue
			}
			data, err := pathData(shape.VertList, shape.PrimList)
			if err != nil {
				return c, err
			}
			strokes, err := readPath(data)
			if err != nil {
				return c, err
			}
			for _, s := range strokes {
				for i := range s {
					s[i].Y = h - s[i].Y
				}
			}
			c.add(layer.Name.Value != scoreLayer, strokes...)
		}
	}
	return c, nil
}

// pathData rewrites a shape's vertices and joins as the data of an SVG path.
func pathData(vertexList, joins string) (string, error) {
	vertices := map[string][]string{}
	for i, text := range strings.Split(vertexList, "V")[1:] {
		vertices[strconv.Itoa(i)] = vertexForm.FindStringSubmatch(text)
	}
	var words []string
	pen := ""
	for _, join := range joinForm.FindAllStringSubmatch(joins, -1) {
		from, to := vertices[join[2]], vertices[join[3]]
		if from == nil || to == nil {
			return "", fmt.Errorf("%s joins a vertex that is missing or malformed", join[0])
		}
		if join[2] != pen {
			words = append(words, "M", from[1], from[2])
		}
		if pen = join[3]; join[1] == "L" {
			words = append(words, "L", to[1], to[2])
		} else {
			words = append(words, "C", from[3], from[4], to[5], to[6], to[1], to[2])
		}
	}
	return strings.Join(words, " "), nil
}

package proof

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/boardpress/boardpress/templates/msg"
)

func squareCut(x, y, side float64) string {
	return fmt.Sprintf(`<path stroke="#FF0000" d="M %g %g L %g %[2]g L %[3]g %[4]g L %[1]g %[4]g Z"/>`, x, y, x+side, y+side)
}

func squareEdge(x, y, side float64) Edge {
	return Edge{Part: msg.Raw("tile"), Points: []point{{X: x, Y: y}, {X: x + side, Y: y}, {X: x + side, Y: y + side}, {X: x, Y: y + side}, {X: x, Y: y}}}
}

func TestDamagedCutsAreFound(t *testing.T) {
	const score = `<path stroke="#0000FF" d="M 12 15 L 28 15"/>`
	first := squareCut(9.9, 9.9, 20.2)
	for _, c := range []struct {
		body   string
		second Edge
		says   string
	}{
		{first + squareCut(31.3, 9.9, 20.2) + score, squareEdge(31.4, 10, 20), ""},
		{first, squareEdge(40, 10, 20), "1 cuts in place of 2"},
		{first + strings.Replace(squareCut(39.9, 9.9, 20.2), " Z", "", 1), squareEdge(40, 10, 20), "not closed"},
		{first + squareCut(79.8, 9.9, 20.2), squareEdge(79.9, 10, 20), "leaves the bed"},
		{first + squareCut(40, 10, 20), squareEdge(40, 10, 20), "at its size"},
		{first + squareCut(40.1, 10.1, 19.8), squareEdge(40, 10, 20), "at its size"},
		{first + squareCut(31.2, 9.9, 20.2), squareEdge(31.3, 10, 20), "web under 1 mm"},
		{first + squareCut(14.9, 14.9, 5.2), squareEdge(15, 15, 5), "overlaps"},
		{first + squareCut(19.9, 19.9, 20.2), squareEdge(20, 20, 20), "(30.1, "},
		{first + first, squareEdge(10, 10, 20), "burnt twice"},
		{first + squareCut(39.9, 9.9, 20.2) + score + `<path stroke="#0000FF" d="M 25 15 L 20 15"/>`, squareEdge(40, 10, 20), "burnt twice"},
		{first + squareCut(39.9, 9.9, 20.2) + `<path stroke="#0000FF" d="M 90 5 L 101 5"/>`, squareEdge(40, 10, 20), "a score leaves the bed"},
	} {
		cuts, err := ReadSVGCuts([]byte(`<svg width="100mm" height="50mm">`+c.body+`</svg>`), "#ff0000")
		require.NoError(t, err)
		faults := cuts.Check(Bed{W: 100, H: 50, Kerf: .2, Web: 1, Edges: []Edge{squareEdge(10, 10, 20), c.second}})
		if c.says == "" {
			assert.Empty(t, faults)
		}
		assert.Contains(t, msg.Join("; ", faults...).String(), c.says)
	}
}

func TestANarrowNeckIsAWebAndANarrowSlotIsNot(t *testing.T) {
	for data, faults := range map[string]int{
		"M 5 5 L 20 5 L 20 10 L 40 10 L 40 10.8 L 20 10.8 L 20 20 L 5 20 Z": 1,
		"M 5 5 L 40 5 L 40 10 L 20 10 L 20 10.8 L 40 10.8 L 40 20 L 5 20 Z": 0,
	} {
		path, err := readPath(data)
		require.NoError(t, err)
		cuts := Cuts{size: point{X: 50, Y: 50}, through: path}
		assert.Len(t, cuts.Check(Bed{W: 50, H: 50, Web: 1, Edges: []Edge{{Points: path[0]}}}), faults, data)
	}
}

func TestDXFIsReadWithYUp(t *testing.T) {
	file := strings.ReplaceAll("9 $EXTMAX 10 100 20 50 0 CIRCLE 8 T 10 20 20 10 40 5 0 LINE 8 S 10 1 20 2 11 3 21 4 0 LINE 8 M 10 7 "+
		"0 POLYLINE 8 T 70 0 0 VERTEX 8 T 10 1 20 1 0 VERTEX 8 T 10 9 20 1 0 SEQEND 8 T 0 EOF ", " ", "\n")
	cuts, err := ReadDXFCuts([]byte(file), "S", "T")
	require.NoError(t, err)
	assert.Equal(t, []stroke{{{X: 1, Y: 48}, {X: 3, Y: 46}}}, cuts.scores)
	require.Len(t, cuts.through, 2)
	assert.Equal(t, box{point{X: 15, Y: 35}, point{X: 25, Y: 45}}, cuts.through[0].bounds())
	assert.False(t, cuts.through[1].closed())
}

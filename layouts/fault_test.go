package layouts

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const square = `sites:
  a: [0, 0]
  b: [2, 0]
  c: [2, 2]
  d: [0, 2]
  e: [1, 1]
lines:
  - [a, b, c, d, a]
  - [a, e, c]
`

func TestFaults(t *testing.T) {
	for name, c := range map[string]struct{ file, sites, says string }{
		"sound":          {square, "", ""},
		"arc beside":     {square + "  - {sites: [a, b], centre: [1, 0]}\n", "a b e", "my.yaml:10: the line from a to b is drawn through e"},
		"arc outside":    {square + "  - {sites: [b, a], centre: [1, 0]}\n", "", ""},
		"shared link":    {square + "  - [b, a]\n", "", ""},
		"cut off":        {strings.Replace(square, "  - [a, e, c]\n", "", 1), "e", "my.yaml:6: no line joins e"},
		"third site":     {square + "  - [b, d]\n", "b d e", "my.yaml:10: the line from b to d is drawn through e"},
		"too close":      {strings.Replace(square, "[1, 1]", "[0.3, 0.4]", 1), "e a", "my.yaml:6: e is only 0.5 from a"},
		"same place":     {strings.Replace(square, "[1, 1]", "[0, 0]", 1), "e a", "too close for counters"},
		"in millimetres": {strings.NewReplacer("2", "40", "1", "20").Replace(square), "a", "divide every coordinate by 28.3"},
		"too wide":       {strings.Replace(square, "[2, 2]", "[2, 200]", 1), "c a", "too far to print"},
		"lopsided arc":   {square + "  - {sites: [b, e], centre: [0, 0]}\n", "b e", "its ends are 2 and 1.41 from its centre"},
		"two kinds":      {square + "  - {sites: [b, a], kind: double}\n", "b a", "on top of another"},
	} {
		t.Run(name, func(t *testing.T) {
			b, err := Parse("my.yaml", []byte(c.file))
			require.NoError(t, err)
			faults := b.Faults()
			if c.says == "" {
				require.Empty(t, faults)
				return
			}
			require.Len(t, faults, 1)
			assert.Equal(t, strings.Fields(c.sites), b.Names(faults[0].Sites...))
			assert.Contains(t, b.Describe(faults[0]), c.says)
		})
	}
}

func TestFaultsOfOneSortAreBounded(t *testing.T) {
	assert.Len(t, (&Board{Sites: make([]Site, maxSites)}).Faults(), mostFaults)
}

func TestAMissingZonePointsAtTheZones(t *testing.T) {
	b, err := Parse("my.yaml", []byte(square+"zones: {}\n"))
	require.NoError(t, err)
	assert.Equal(t, "my.yaml:10: add the zone home", b.Describe(Fault{Zone: "home", Detail: "add the zone home"}))
	assert.Equal(t, "my.yaml: too many zones", b.Describe(Fault{Detail: "too many zones"}))
}

package shape

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/boardpress/boardpress/generators/internal/draw"
)

func TestTrace(t *testing.T) {
	assert.Equal(t, draw.From(0, 1).Line(2, 3).Quad(4, 5, 6, -.7).Curve(1, 2, 3, 4, 5, 6).Close(), Trace("M0 1 2 3 Q4 5 6 -.7 C1 2 3 4 5 6 Z"))
	assert.Equal(t, draw.Polygon(draw.XY(0, 0), draw.XY(2, 3), draw.XY(-2, 3), draw.XY(0, 0)), TraceWhole("M0 0 L2 3"))
	assert.Panics(t, func() { Trace("M0 0 L1") })
	assert.Panics(t, func() { Trace("M0 L1 1") })
}

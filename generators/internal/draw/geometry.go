// Package draw holds drawings as plain values: paths and positioned text, in
// millimetres, with y pointing down. A drawing names its paints by theme key,
// and knows neither its sheet nor its file format.
package draw

import (
	"math"

	"github.com/boardpress/boardpress/templates/msg"
)

// A Pt is a point or a vector.
type Pt struct{ X, Y float64 }

// XY returns a point.
func XY(x, y float64) Pt { return Pt{x, y} }

// Polar returns the vector of a length, turned clockwise from the x axis.
func Polar(length, degrees float64) Pt {
	sin, cos := math.Sincos(degrees * math.Pi / 180)
	return Pt{length * cos, length * sin}
}

// Add returns p+q.
func (p Pt) Add(q Pt) Pt { return Pt{p.X + q.X, p.Y + q.Y} }

// Sub returns p−q.
func (p Pt) Sub(q Pt) Pt { return Pt{p.X - q.X, p.Y - q.Y} }

// Mul returns p scaled by k.
func (p Pt) Mul(k float64) Pt { return Pt{p.X * k, p.Y * k} }

// Len returns the length of p.
func (p Pt) Len() float64 { return math.Hypot(p.X, p.Y) }

// Angle returns the direction of p, in degrees clockwise from the x axis.
func (p Pt) Angle() float64 { return math.Atan2(p.Y, p.X) * 180 / math.Pi }

// Toward returns the point a share t of the way from p to q.
func (p Pt) Toward(q Pt, t float64) Pt { return p.Add(q.Sub(p).Mul(t)) }

// A Rect is an upright rectangle, from its top left corner.
type Rect struct{ X, Y, W, H float64 }

// Box returns a rectangle.
func Box(x, y, w, h float64) Rect { return Rect{x, y, w, h} }

// Around returns the rectangle of a size that is centred on c.
func Around(c Pt, w, h float64) Rect { return Rect{c.X - w/2, c.Y - h/2, w, h} }

// Right returns the x of the right edge.
func (r Rect) Right() float64 { return r.X + r.W }

// Bottom returns the y of the bottom edge.
func (r Rect) Bottom() float64 { return r.Y + r.H }

// Origin returns the top left corner.
func (r Rect) Origin() Pt { return Pt{r.X, r.Y} }

// Centre returns the middle.
func (r Rect) Centre() Pt { return Pt{r.X + r.W/2, r.Y + r.H/2} }

// Corners returns the corners, clockwise from the top left.
func (r Rect) Corners() []Pt {
	return []Pt{{r.X, r.Y}, {r.Right(), r.Y}, {r.Right(), r.Bottom()}, {r.X, r.Bottom()}}
}

// Size returns the rectangle's size in words, such as "57.2 × 88.9 mm".
func (r Rect) Size() msg.Message { return msg.New("kit.size", msg.Num(r.W), msg.Num(r.H)) }

// Inset moves every edge inwards by d, or outwards if d is negative.
func (r Rect) Inset(d float64) Rect { return Rect{r.X + d, r.Y + d, r.W - 2*d, r.H - 2*d} }

// Union returns the smallest rectangle that holds both. The zero Rect is empty.
func (r Rect) Union(s Rect) Rect {
	if r == (Rect{}) {
		return s
	}
	if s == (Rect{}) {
		return r
	}
	x, y := min(r.X, s.X), min(r.Y, s.Y)
	return Rect{x, y, max(r.Right(), s.Right()) - x, max(r.Bottom(), s.Bottom()) - y}
}

// Intersect returns what the two share, or the zero Rect if they do not meet.
func (r Rect) Intersect(s Rect) Rect {
	if !r.Meets(s) {
		return Rect{}
	}
	x, y := max(r.X, s.X), max(r.Y, s.Y)
	return Rect{x, y, min(r.Right(), s.Right()) - x, min(r.Bottom(), s.Bottom()) - y}
}

// Meets reports whether the two overlap or touch.
func (r Rect) Meets(s Rect) bool {
	return r.X <= s.Right() && s.X <= r.Right() && r.Y <= s.Bottom() && s.Y <= r.Bottom()
}

// Holds reports whether s lies inside r, give or take a rounding error.
func (r Rect) Holds(s Rect) bool {
	r = r.Inset(-1e-6)
	return s.X >= r.X && s.Y >= r.Y && s.Right() <= r.Right() && s.Bottom() <= r.Bottom()
}

// Transform returns the bounds of r after a transform.
func (r Rect) Transform(m Matrix) Rect { return Polygon(r.Corners()...).Transform(m).Bounds() }

// A Matrix maps (x, y) to (A·x + C·y + E, B·x + D·y + F).
type Matrix struct{ A, B, C, D, E, F float64 }

// Shift returns the transform that moves the origin to p.
func Shift(p Pt) Matrix { return Matrix{A: 1, D: 1, E: p.X, F: p.Y} }

// Scale returns the transform that enlarges by k about the origin.
func Scale(k float64) Matrix { return Matrix{A: k, D: k} }

// Turn returns the transform that turns clockwise about the origin.
func Turn(degrees float64) Matrix {
	p := Polar(1, degrees)
	if math.Mod(degrees, 90) == 0 {
		p = Pt{math.Round(p.X), math.Round(p.Y)}
	}
	return Matrix{A: p.X, B: p.Y, C: -p.Y, D: p.X}
}

// Mirror returns the transform that swaps left and right. It suits paths; text
// is moved by it but not mirrored.
func Mirror() Matrix { return Matrix{A: -1, D: 1} }

// Place returns the transform that scales, turns, and then moves the origin to at.
func Place(at Pt, scale, degrees float64) Matrix {
	return Scale(scale).Then(Turn(degrees)).Then(Shift(at))
}

// Then returns the transform that does m and then n.
func (m Matrix) Then(n Matrix) Matrix {
	return Matrix{
		n.A*m.A + n.C*m.B, n.B*m.A + n.D*m.B,
		n.A*m.C + n.C*m.D, n.B*m.C + n.D*m.D,
		n.A*m.E + n.C*m.F + n.E, n.B*m.E + n.D*m.F + n.F,
	}
}

// Inverse returns the transform that undoes m.
func (m Matrix) Inverse() Matrix {
	det := m.A*m.D - m.B*m.C
	return Matrix{m.D / det, -m.B / det, -m.C / det, m.A / det, (m.C*m.F - m.D*m.E) / det, (m.B*m.E - m.A*m.F) / det}
}

// Apply transforms a point.
func (m Matrix) Apply(p Pt) Pt { return Pt{m.A*p.X + m.C*p.Y + m.E, m.B*p.X + m.D*p.Y + m.F} }

// Factor returns how many times m enlarges lengths.
func (m Matrix) Factor() float64 { return math.Sqrt(math.Abs(m.A*m.D - m.B*m.C)) }

package draw

import "github.com/boardpress/boardpress/generators/internal/draw/font"

// A Style is how text is set.
type Style struct {
	Face  font.Face
	Size  float64 // of the em, in millimetres
	Paint Paint
}

// Type returns a style with a size in millimetres; multiply by [font.Pt] to
// give it in points.
func Type(face font.Face, size float64, paint Paint) Style { return Style{face, size, paint} }

// A Text is one line of text, already placed.
type Text struct {
	Style
	String string
	At     Pt      // the left end of the baseline
	Angle  float64 // degrees clockwise about At
	Role   Role
}

// Width returns the width of text in this style.
func (s Style) Width(text string) float64 { return s.Face.Width(text, s.Size) }

// Wrap breaks text into lines no wider than width.
func (s Style) Wrap(text string, width float64) []string { return s.Face.Wrap(text, s.Size, width) }

// Fit returns the style made small enough for text to fit a width, but no
// smaller than [font.Smallest].
func (s Style) Fit(text string, width float64) Style {
	if w := s.Width(text); w > width {
		s.Size *= width / w
	}
	s.Size = max(s.Size, font.Smallest)
	return s
}

// Shorten returns text, cut with an ellipsis if it is wider than width.
func (s Style) Shorten(text string, width float64) string {
	for runes := []rune(text); len(runes) > 0 && s.Width(text) > width+1e-9; {
		runes = runes[:len(runes)-1]
		text = string(runes) + "…"
	}
	return text
}

// Left sets text from a point on its baseline.
func (s Style) Left(at Pt, text string) Text { return Text{Style: s, String: text, At: at} }

// Right sets text up to a point on its baseline.
func (s Style) Right(at Pt, text string) Text { return s.Left(Pt{at.X - s.Width(text), at.Y}, text) }

// Centred sets text about a point on its baseline.
func (s Style) Centred(at Pt, text string) Text {
	return s.Left(Pt{at.X - s.Width(text)/2, at.Y}, text)
}

// Middle sets text so that its capitals and digits are centred on a point.
func (s Style) Middle(at Pt, text string) Text {
	return s.Centred(Pt{at.X, at.Y + s.Size*font.CapHeight/2}, text)
}

// Turned returns the text turned clockwise about a point.
func (t Text) Turned(about Pt, degrees float64) Text {
	t.At = Place(about, 1, degrees).Apply(t.At.Sub(about))
	t.Angle += degrees
	return t
}

// AsGuide returns the text for paper only.
func (t Text) AsGuide() Text {
	t.Role = Guide
	return t
}

// Bounds implements [Item].
func (t Text) Bounds() Rect {
	const ascent, descent = 0.78, 0.22
	return Rect{0, -ascent * t.Size, t.Width(t.String), (ascent + descent) * t.Size}.Transform(Place(t.At, 1, t.Angle))
}

func (t Text) transform(m Matrix) Item {
	t.At, t.Size = m.Apply(t.At), t.Size*m.Factor()
	if m.A*m.D-m.B*m.C > 0 {
		t.Angle += Pt{m.A, m.B}.Angle()
	}
	return t
}

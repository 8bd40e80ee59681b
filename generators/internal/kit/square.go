package kit

import "github.com/boardpress/boardpress/templates/msg"

// CheckSquare refuses a [Size] that was given as a square, such as 40x40cm, for a
// board whose sides are in another proportion.
func (o *Order) CheckSquare(w, h float64) error {
	const nearly = 0.99
	side, other := o.Pair(Size)
	if other == 0 || min(w, h) >= nearly*max(w, h) {
		return nil
	}
	scale := side / max(w, h)
	return Size.Refuse("sizing.not-square", msg.Num(scale*w), msg.Num(scale*h), msg.Num(side))
}

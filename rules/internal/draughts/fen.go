package draughts

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/boardpress/boardpress/rules/internal/game"
)

// A fenReader reads the FEN of Portable Draughts Notation: the side to move,
// and then each side's squares, as in "W:W21-24,K30:B1,2" or "B:Wa1,Kc3:Bd6".
// It passes over spaces, letter case, a closing full stop, the move counters
// that some programs append, and a [FEN "…"] tag round it all.
type fenReader struct {
	*rules
	text []rune // in lower case
	next int
	read position
}

// parseFEN returns the position that a FEN gives. An error says at which
// character it goes wrong.
func (r *rules) parseFEN(text string) (position, error) {
	f := fenReader{rules: r, text: []rune(strings.Map(unicode.ToLower, text))}
	err := f.whole()
	return f.read, err
}

func (f *fenReader) whole() error {
	tagged := f.accept("[")
	f.accept("fen")
	quoted := f.accept(`"`)

	var ok bool
	if f.read.turn, ok = f.seat(); !ok {
		return f.expected("W or B, for the side to move")
	}
	if err := f.armies(); err != nil {
		return err
	}
	for f.accept(":") {
		if !f.accept("h") && !f.accept("f") || f.digits() == "" {
			return f.expected("nothing more but move counters, such as H0:F1")
		}
	}
	f.accept(".")
	if quoted && !f.accept(`"`) || tagged && !f.accept("]") {
		return f.expected(`the "] that closes the tag`)
	}
	if f.peek() != 0 {
		return f.expected("a comma or the end")
	}
	return nil
}

// armies reads both sides' lists of squares, in either order.
func (f *fenReader) armies() error {
	var listed [2]bool
	for range listed {
		if !f.accept(":") {
			return f.expected("a colon and then a side's squares")
		}
		start := f.here()
		seat, ok := f.seat()
		switch {
		case !ok:
			return f.expected("W or B, for the side whose squares follow")
		case listed[seat]:
			return f.errorAt(start, fmt.Errorf("%s is listed twice; give W once and B once", sides[seat].Key))
		}
		listed[seat] = true
		for more := !strings.ContainsRune(":.\"\x00", f.peek()); more; more = f.accept(",") {
			if err := f.pieces(seat); err != nil {
				return err
			}
		}
	}
	return nil
}

// pieces reads one square or a range of them, with K in front for kings.
func (f *fenReader) pieces(seat game.Seat) error {
	start := f.here()
	pc := piece{seat, f.accept("k")}
	first, err := f.square()
	last := first
	if err == nil && f.accept("-") {
		last, err = f.square()
	}
	if err != nil {
		return err
	}
	if last < first {
		return f.errorAt(start, fmt.Errorf("the range runs backwards; write %d-%d", last+1, first+1))
	}
	for _, q := range f.squares[first : last+1] {
		if err := f.place(&f.read, q, pc); err != nil {
			return f.errorAt(start, err)
		}
	}
	return nil
}

// square reads a square's number or its name, and returns one less than the number.
func (f *fenReader) square() (int, error) {
	start, file := f.here(), ""
	if c := f.peek(); c >= 'a' && c <= 'z' {
		file = string(c)
		f.next++
	}
	digits := f.digits()
	if digits == "" {
		f.next = start
		return 0, f.expected("a square")
	}
	if n, err := strconv.Atoi(file + digits); err == nil && n >= 1 && n <= len(f.sites) {
		return n - 1, nil
	}
	site, ok := f.board.Index(file + digits)
	if !ok {
		return 0, f.errorAt(start, fmt.Errorf("there is no square %s; use 1 to %d, or a1 to %s",
			file+digits, len(f.sites), f.board.Sites[len(f.board.Sites)-1].Name))
	}
	q, err := f.playedOn(site)
	if err != nil {
		return 0, f.errorAt(start, err)
	}
	return slices.Index(f.squares, q), nil
}

func (f *fenReader) seat() (game.Seat, bool) {
	if f.accept("w") {
		return white, true
	}
	return black, f.accept("b")
}

func (f *fenReader) digits() string {
	start := f.here()
	for f.next < len(f.text) && f.text[f.next] >= '0' && f.text[f.next] <= '9' {
		f.next++
	}
	return string(f.text[start:f.next])
}

// here passes over spaces, and returns the index of what comes next.
func (f *fenReader) here() int {
	for f.next < len(f.text) && unicode.IsSpace(f.text[f.next]) {
		f.next++
	}
	return f.next
}

// peek returns the next character, or 0 at the end.
func (f *fenReader) peek() rune {
	if f.here() == len(f.text) {
		return 0
	}
	return f.text[f.next]
}

// accept passes over an ASCII word if it comes next.
func (f *fenReader) accept(word string) bool {
	found := strings.HasPrefix(string(f.text[f.here():]), word)
	if found {
		f.next += len(word)
	}
	return found
}

func (f *fenReader) expected(what string) error {
	found := "the end"
	if c := f.peek(); c != 0 {
		found = strconv.Quote(string(c))
	}
	return f.errorAt(f.next, fmt.Errorf("expected %s, but found %s; a FEN reads like W:W21,22,K30:B9-12", what, found))
}

func (f *fenReader) errorAt(index int, err error) error {
	return fmt.Errorf("at character %d: %w", index+1, err)
}

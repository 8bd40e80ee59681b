package draughts

import (
	"strings"

	"github.com/boardpress/boardpress/rules/internal/game"
	"github.com/boardpress/boardpress/templates/msg"
)

// Notation gives "c3-d4" for a quiet move, and every landing of a capture, as
// in "c3xe5xg7".
func (r *rules) Notation(p *position, m move) string {
	separator := "-"
	if m.taken != 0 {
		separator = "x"
	}
	return strings.Join(r.board.Names(r.Paths(p, m)[0]...), separator)
}

func (r *rules) Paths(p *position, m move) [][]int {
	var path []int
	for _, q := range r.route(p, m) {
		path = append(path, r.site(q))
	}
	return [][]int{path}
}

// A piece is a man or a king of one side.
type piece struct {
	seat game.Seat
	king bool
}

// at returns the piece on a square, which must hold one.
func (p *position) at(q square) piece {
	if p.pieces[white].has(q) {
		return piece{white, p.kings.has(q)}
	}
	return piece{black, p.kings.has(q)}
}

// put sets a piece on an empty square.
func (p *position) put(q square, pc piece) {
	p.pieces[pc.seat] |= q.set()
	if pc.king {
		p.kings |= q.set()
	}
}

// place sets a piece on a square, if play could have left it there.
func (r *rules) place(p *position, q square, pc piece) error {
	switch {
	case !r.empty(p).has(q):
		return msg.Error("fen.taken", msg.Raw(r.name(q)))
	case !pc.king && r.far[pc.seat].has(q):
		return msg.Error("fen.uncrowned", game.Who(sides[pc.seat].Key), msg.Raw(r.name(q)))
	case p.pieces[pc.seat].len() == r.men():
		return msg.Error("fen.too-many", game.Who(sides[pc.seat].Key), msg.Int(r.men()))
	}
	p.put(q, pc)
	return nil
}

// playedOn returns the square on a site, or says that there is none.
func (r *rules) playedOn(site int) (square, error) {
	q, ok := r.squareAt(site)
	if !ok {
		return 0, msg.Error("fen.light", game.Names(r.board, site))
	}
	return q, nil
}

func (r *rules) Parse(text string) (position, error) {
	placement, err := game.ParsePlacement(r.board, sides, text)
	if err != nil {
		return position{}, err
	}
	return r.arrange(placement)
}

func (r *rules) arrange(placement game.Placement) (position, error) {
	p := position{turn: placement.Turn}
	for _, s := range placement.Pieces {
		q, err := r.playedOn(s.Site)
		if err == nil {
			err = r.place(&p, q, piece{s.Seat, s.King})
		}
		if err != nil {
			return p, err
		}
	}
	return p, nil
}

func (r *rules) Show(p *position) game.Scene {
	var scene game.Scene
	for s := p.pieces[white] | p.pieces[black]; s != 0; s &= s - 1 {
		scene.Placed = append(scene.Placed, r.show(s.first(), p.at(s.first())))
	}
	return scene
}

func (r *rules) show(q square, pc piece) game.Placed {
	shown := game.Piece{Kind: game.Counter, Colour: sides[pc.seat].Colour}
	if pc.king {
		shown.Kind = game.King
	}
	return game.Placed{Site: r.site(q), Piece: shown}
}

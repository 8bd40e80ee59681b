package catalogue

import (
	"context"
	"fmt"

	"github.com/boardpress/boardpress/generators/internal/art/board"
	"github.com/boardpress/boardpress/generators/internal/art/parts"
	"github.com/boardpress/boardpress/generators/internal/art/scenery"
	"github.com/boardpress/boardpress/generators/internal/draw"
	"github.com/boardpress/boardpress/generators/internal/kit"
	"github.com/boardpress/boardpress/rules"
)

const mostTokens = 1000

var sideColours = []rules.Colour{rules.Blue, rules.Red, rules.Gold, rules.White, rules.Green, rules.Black}

// discFrame is for the envelope of round pieces that belong to no one game.
func discFrame(hue draw.Hue) board.Frame {
	return board.Frame{Hue: hue, Trim: board.Gilded(scenery.Beads()), Emblem: board.Gilded(draw.Star(8, .52, .3))}
}

func counters() Product {
	count := kit.Count(kit.T("counters for each side", "фишек у каждой стороны"), "12", 200)
	sides := rules.Param{
		Name: "players", Kind: rules.IntParam, Default: "2", Min: 1, Max: 6, Topic: rules.KitTopic, Common: true,
		Label: kit.T("Players", "Игроков"), Help: kit.T("how many will play", "сколько человек играет"),
	}
	return Product{Title: kit.T("Counters", "Фишки"), Recipe: kit.Recipe{
		ID: "counters", Hue: draw.Navy, Example: "--players 4 --count 10 --piece 25",
		Params: []rules.Param{sides, count, kit.WithDefault(kit.Piece, "20")},
		Make: func(_ context.Context, o *kit.Order) (*kit.Contents, error) {
			k := &kit.Contents{}
			for _, c := range sideColours[:o.Int(sides)] {
				k.Pieces = append(k.Pieces, parts.Copies(parts.Disc(rules.Piece{Colour: c}, o.Length(kit.Piece), parts.Plain), o.Int(count))...)
			}
			k.OldNotes = []string{fmt.Sprintf("Counters: %d of %.4g mm.", len(k.Pieces), o.Length(kit.Piece))}
			k.Filler = discFrame(draw.Navy).Envelope(o, k.Pieces)
			return k, nil
		},
	}}
}

func tokens() Product {
	number := func(name, usual string, label, help rules.Text) rules.Param {
		return rules.Param{Name: name, Kind: rules.IntParam, Default: usual, Max: 9999, Topic: rules.KitTopic, Common: true, Label: label, Help: help}
	}
	from := number("from", "1", kit.T("From", "От"), kit.T("the first number", "первое число"))
	to := number("to", "16", kit.T("To", "До"), kit.T("the last number", "последнее число"))
	return Product{Title: kit.T("Numbered tokens", "Жетоны с числами"), Recipe: kit.Recipe{
		ID: "tokens", Hue: draw.Wine, Example: "--from 1 --to 90 --piece 25",
		Params: []rules.Param{from, to, kit.WithDefault(kit.Piece, "20")},
		Make: func(_ context.Context, o *kit.Order) (*kit.Contents, error) {
			first, last := o.Int(from), o.Int(to)
			switch {
			case last < first:
				return nil, to.Errorf("%d is before the first number, %d; give --to %[2]d or more", last, first)
			case last-first >= mostTokens:
				return nil, to.Errorf("that is %d tokens, and the limit is %d; make them in several runs", last-first+1, mostTokens)
			}
			k := &kit.Contents{OldNotes: []string{fmt.Sprintf("Tokens: %d to %d, of %.4g mm.", first, last, o.Length(kit.Piece))}}
			for n := first; n <= last; n++ {
				k.Pieces = append(k.Pieces, parts.Disc(rules.Piece{Kind: rules.Token, Value: n}, o.Length(kit.Piece), parts.Plain))
			}
			k.Filler = discFrame(draw.Wine).Envelope(o, k.Pieces)
			return k, nil
		},
	}}
}

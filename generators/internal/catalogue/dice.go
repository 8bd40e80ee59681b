package catalogue

import (
	"context"
	"fmt"

	"github.com/boardpress/boardpress/generators/internal/art/dice"
	"github.com/boardpress/boardpress/generators/internal/draw"
	"github.com/boardpress/boardpress/generators/internal/kit"
	"github.com/boardpress/boardpress/rules"
)

func diceComponent() Product {
	count := kit.Count(kit.T("dice to make", "сколько кубиков сделать"), "2", 100)
	size := kit.Piece
	size.Label, size.Help = kit.T("Die size", "Размер кубика"), kit.T("the edge of a die", "ребро кубика")
	hues := []draw.Hue{draw.Wine, draw.Navy, draw.Green, draw.Plum}
	return Product{Title: kit.T("Dice", "Кубики"), Recipe: kit.Recipe{
		ID: "dice", Hue: draw.Wine, Example: "--count 5 --piece 25", Params: []rules.Param{count, size},
		Make: func(_ context.Context, o *kit.Order) (*kit.Contents, error) {
			edge := dice.Usual(o)
			if !o.Wood {
				edge = 25 // with a sheet to itself, a die can be easier to fold
			}
			if o.Has(size) {
				edge = o.Length(size)
			}
			if least := dice.Least(o); edge < least {
				return nil, size.Errorf("a die of %g mm is too small to put together; give %g mm or more", edge, least)
			}
			k := &kit.Contents{OldNotes: []string{fmt.Sprintf("Dice: %d of %.4g mm.", o.Int(count), edge), dice.Advice(o)}}
			for i := range o.Int(count) {
				k.Pieces = append(k.Pieces, dice.Make(o, edge, hues[i%len(hues)])...)
				if !o.Wood {
					k.Pieces = append(k.Pieces, dice.Spinner(o, edge, hues[i%len(hues)]))
				}
			}
			return k, nil
		},
	}}
}

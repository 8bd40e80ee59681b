package booklet

import (
	"context"

	"github.com/boardpress/boardpress/generators/internal/book/typeset"
	"github.com/boardpress/boardpress/generators/internal/draw"
	"github.com/boardpress/boardpress/generators/internal/kit"
)

// Slugs returns a kit's rule pages before they are drawn, its answers, and the
// room that each page has.
func Slugs(ctx context.Context, o *kit.Order, recipe kit.Recipe) (rulePages, answers []typeset.Page, room draw.Rect, err error) {
	c, err := newChapter(ctx, o, recipe)
	if err != nil {
		return nil, nil, room, err
	}
	f := newFormat(o.Medium.Sheet().W, o.Medium.Sheet().H, o.Medium.Margin())
	for _, p := range f.best(leafletFits, c.set) {
		rulePages = append(rulePages, p.slugs)
	}
	for _, p := range f.answerPages(c) {
		answers = append(answers, p.slugs)
	}
	return rulePages, answers, draw.Box(0, -headRoom, f.body.W, f.body.H+headRoom), nil
}

var PiecesPhrase = piecesPhrase

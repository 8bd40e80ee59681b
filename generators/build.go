package generators

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/boardpress/boardpress/generators/internal/draw/font"
	"github.com/boardpress/boardpress/generators/internal/kit"
	"github.com/boardpress/boardpress/rules"
)

// A RefutedError says that a game cannot be played as it was asked for.
type RefutedError struct{ Report rules.Report }

func (e *RefutedError) Error() string {
	var reasons []string
	for _, f := range e.Report.Findings {
		// One fault can refute a claim for every side.
		if reason := fmt.Sprintf("%s: %s", f.Claim, f.Detail); f.Grade == rules.Refuted && !slices.Contains(reasons, reason) {
			reasons = append(reasons, reason)
		}
	}
	return fmt.Sprintf("%s is not playable, so nothing was made\n%s", e.Report.Game, strings.Join(reasons, "\n"))
}

// Build makes a product, and runs the quick claims on it. Bad options give a
// [*rules.InputError], and a game that cannot be played a [*RefutedError].
func Build(ctx context.Context, product string, settings ...rules.Setting) (*Kit, error) {
	k, err := build(ctx, product, settings, rules.Quick)
	if err != nil {
		return nil, err
	}
	if !k.Report.Playable {
		return nil, &RefutedError{k.Report}
	}
	return k, nil
}

// Verify works out every claim about a game, on the kit that the same settings
// would build. A game that cannot be played is no error.
func Verify(ctx context.Context, game string, settings ...rules.Setting) (rules.Report, error) {
	k, err := build(ctx, game, settings, rules.Thorough)
	if err != nil {
		return rules.Report{}, err
	}
	return k.Report, nil
}

// A job is one build, on its way from options to sheets.
type job struct {
	product Product
	order   *kit.Order
	medium  medium
}

// A medium is what a kit is made of: paper or wood.
type medium interface {
	// lay puts the parts on sheets.
	lay(ctx context.Context, parts *kit.Contents) (*layout, error)
}

func build(ctx context.Context, product string, settings []rules.Setting, effort rules.Effort) (*Kit, error) {
	j, err := newJob(ctx, product, settings)
	if err != nil {
		return nil, err
	}
	for _, p := range j.product.verifyParams() {
		if effort == rules.Quick && j.order.Has(p) {
			return nil, p.Errorf("only verify takes it; leave it out")
		}
	}
	return j.build(ctx, effort)
}

func (j *job) build(ctx context.Context, effort rules.Effort) (k *Kit, err error) {
	k = &Kit{Product: j.product, Report: rules.Report{Game: j.product.ID, Playable: true}}
	if setup := j.order.Setup; setup != nil && !setup.Sound() {
		k.Report, err = setup.Verify(ctx, effort)
		return k, err
	}

	// The parts come before the claims, so that a bad size is refused at once.
	parts, err := j.product.recipe.Make(ctx, j.order)
	if err != nil {
		return nil, err
	}
	chosen := j.chosen(parts)
	if k.layout, err = j.medium.lay(ctx, chosen); err != nil {
		return nil, err
	}
	if k.Sheets() == 0 {
		return nil, j.nothingToMake()
	}
	if err := j.check(ctx, k, parts, effort); err != nil {
		return nil, err
	}
	k.Settings, k.Command, k.csv = j.order.Given(), j.command(), chosen.CSV
	k.Summary = slices.Concat(parts.Notes, k.layout.notes, j.defaultsNotes(), j.summary(k.Report))
	return k, nil
}

// nothingToMake explains why the parts that were asked for fill no sheet.
func (j *job) nothingToMake() error {
	parts := j.order.Text(kit.Parts)
	if j.order.Wood {
		return kit.Parts.Errorf("%s has nothing to cut in %q; choose other parts, or leave out --laser and print it", j.product.ID, parts)
	}
	return kit.Parts.Errorf("%s has nothing to print in %q; choose other parts", j.product.ID, parts)
}

func newJob(ctx context.Context, product string, given []rules.Setting) (*job, error) {
	p, err := Find(product)
	if err != nil {
		return nil, err
	}
	if p.recipe.PaperOnly && slices.ContainsFunc(given, func(s rules.Setting) bool { return s.Name == kit.Laser.Name }) {
		return nil, kit.Laser.Errorf("%s is made of paper only; leave --laser out and print it", p.ID)
	}
	settings, err := rules.Parse(append(p.Params(), p.verifyParams()...), given...)
	if err != nil {
		return nil, err
	}
	o := &kit.Order{Settings: settings, Lang: rules.Lang(settings.Text(kit.Lang)), Wood: p.recipe.WoodOnly || settings.On(kit.Laser)}
	j := &job{product: p, order: o}
	if err := j.checkTopics(); err != nil {
		return nil, err
	}
	if p.Game != nil {
		if o.Setup, err = p.Game.Setup(ctx, settings); err != nil {
			return nil, err
		}
	}
	if err := j.chooseTitle(); err != nil {
		return nil, err
	}
	if o.Wood {
		j.medium, err = newWood(j)
	} else {
		j.medium, err = newPaper(j)
	}
	return j, err
}

// checkTopics refuses options that belong to the other medium.
func (j *job) checkTopics() error {
	for _, p := range j.product.Params() {
		switch {
		case !j.order.Has(p):
		case p.Topic == rules.PaperTopic && j.order.Wood:
			return p.Errorf("it applies to paper only; leave it out, or leave out --laser")
		case p.Topic == rules.LaserTopic && !j.order.Wood:
			return p.Errorf("it applies to laser cutting only; add --laser, or leave it out")
		}
	}
	return nil
}

func (j *job) chooseTitle() error {
	o := j.order
	origin := ""
	if o.Title = o.Text(kit.Title); o.Title == "" {
		o.Title = j.product.Title.In(o.Lang)
		if o.Setup != nil && !o.Setup.BuiltIn && o.Setup.Board.Title != "" {
			o.Title, origin = o.Setup.Board.Title, ", the title in "+o.Setup.Board.Source.File
		}
	}
	for _, face := range []font.Face{font.SerifBold, font.Serif, font.SerifItalic, font.Sans, font.SansBold} {
		if r, missing := face.Missing(o.Title); missing {
			return kit.Title.Errorf("the fonts cannot print %q (%U) in %q%s; give a title without it", r, r, o.Title, origin)
		}
	}
	return nil
}

// chosen returns the parts that --parts asks for.
func (j *job) chosen(all *kit.Contents) *kit.Contents {
	k := *all
	if !j.order.Wants(kit.BoardSection) {
		k.Board, k.Run, k.CSV = nil, nil, nil
	}
	if !j.order.Wants(kit.PiecesSection) {
		k.Pieces = nil
	}
	k.Pages = slices.DeleteFunc(slices.Clone(k.Pages), func(p kit.Page) bool { return !j.order.Wants(p.Section) })
	return &k
}

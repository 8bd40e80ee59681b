package cli

import (
	"cmp"
	"context"
	"errors"
	"path/filepath"
	"slices"

	"github.com/spf13/cobra"

	"github.com/boardpress/boardpress/generators"
	"github.com/boardpress/boardpress/rules"
	"github.com/boardpress/boardpress/templates/msg"
)

func (t *terminal) makeAll() *cobra.Command {
	cmd := &cobra.Command{
		Use: everyGame, Short: t.T("help.all.make"), Long: t.T("help.all.long", msg.New("help.all.make")),
		Example: "  boardpress make all -o kits --lang ru\n  boardpress make all -o cuts --laser --bed glowforge",
	}
	folder := addOutputFlag(cmd, outputFolder, t.T("help.all.output"))
	params := sharedParams()
	t.addFlags(cmd, params)
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		if *folder == standardStream {
			return rules.Refusal(outputFlag, msg.New("cli.all-to-output"))
		}
		all, medium, err := errands(cmd, params)
		if err != nil {
			return err
		}
		kits, err := makeEach(cmd.Context(), t.newProgress("cli.making"), atHome(cmp.Or(*folder, outputFolder)), all)
		if err == nil {
			t.sumUpAll(kits, medium, !cmd.Flags().Changed(rules.Seed().Name))
		}
		return err
	}
	return cmd
}

// A madeKit is what is kept of a kit once it is written, so that few are in memory at once.
type madeKit struct {
	id, name string
	files    []generators.File // their names only
	seed     string
	warnings []msg.Message
}

// makeEach writes the kits of all the errands, or none.
func makeEach(ctx context.Context, bar *progress, folder string, all []errand) ([]madeKit, error) {
	var b batch
	defer b.close()
	kits := make([]madeKit, len(all))
	err := each(ctx, bar, all, func(ctx context.Context, i int, o errand) (err error) {
		kits[i], err = makeInto(ctx, &b, folder, o)
		return err
	})
	if err != nil {
		return nil, err
	}
	return slices.DeleteFunc(kits, func(k madeKit) bool { return k.files == nil }), b.commit(ctx)
}

func makeInto(ctx context.Context, b *batch, folder string, o errand) (madeKit, error) {
	k, err := generators.Build(ctx, o.id, o.given...)
	if input, ok := errors.AsType[*rules.InputError](err); ok && input.Param == "parts" {
		return madeKit{}, nil // the game has none of the parts that were asked for
	} else if err != nil {
		return madeKit{}, err
	}
	made := madeKit{id: o.id, name: filepath.Join(folder, usualName(k))}
	made.seed, _ = seedOf(k.Settings)
	for _, note := range k.Notes(generators.FormatOf(made.name)) {
		if note.Kind == generators.Warning {
			made.warnings = append(made.warnings, note.Words)
		}
	}
	files, err := k.Files(made.name)
	for _, f := range files {
		if err := b.write(ctx, f); err != nil {
			return madeKit{}, err
		}
		made.files = append(made.files, generators.File{Name: f.Name})
	}
	return made, err
}

func (t *terminal) sumUpAll(kits []madeKit, medium generators.Medium, drewSeeds bool) {
	var seeds []string
	var warnings []msg.Message
	for _, k := range kits {
		t.printNames(k.files)
		if k.seed != "" {
			seeds = append(seeds, k.id+" "+k.seed)
		}
		for _, words := range slices.Concat(k.warnings, staleWarning(k.name, k.files)) {
			warnings = append(warnings, msg.New("msg.about", msg.Raw(k.id), words))
		}
	}
	t.notes.Say("cli.made."+string(medium), msg.Int(len(kits)))
	if seeds != nil && drewSeeds {
		t.notes.Say("cli.seeds", commas(seeds))
	}
	t.notes.tell(warnings...)
}

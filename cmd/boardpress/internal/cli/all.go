package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"runtime"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"
	"golang.org/x/sync/errgroup"

	"github.com/boardpress/boardpress/generators"
	"github.com/boardpress/boardpress/rules"
)

// everyGame stands in for a game's name.
const everyGame = "all"

const allFlagsHelp = "\nA flag applies to the games that have it. With --laser, those of paper only are left out."

// sharedParams returns the parameters that mean alike for every game that has them.
func sharedParams() []rules.Param {
	products := generators.Products()
	params := slices.DeleteFunc(products[0].Params(), func(p rules.Param) bool {
		return slices.Contains([]string{"board", "title", "style"}, p.Name)
	})
	// A booklet's --rules and --players have the choices of every game.
	booklet := products[slices.IndexFunc(products, func(p generators.Product) bool { return p.ID == "booklet" })]
	for i, p := range params {
		if p.Name == "rules" || p.Name == "players" {
			params[i], _ = paramOf(booklet, p.Name)
		}
	}
	return params
}

// An errand is one game with the flags that apply to it.
type errand struct {
	id    string
	given []rules.Setting
}

// errands shares a command's flags out among the games.
func errands(cmd *cobra.Command, params []rules.Param) (all []errand, laser bool, err error) {
	parsed, err := parseFlags(cmd, params)
	if err != nil {
		return nil, false, err
	}
	laser = parsed.On(rules.Param{Name: "laser"})
	for _, p := range generators.Products() {
		if _, cut := paramOf(p, "laser"); p.Game == nil || laser && !cut {
			continue
		}
		o, set := errand{id: p.ID}, p.Game.RuleSets[0]
		for _, s := range parsed.Given() {
			_, applies := paramOf(p, s.Name)
			switch s.Name {
			case "rules":
				if applies = slices.Contains(p.Game.RuleSets, rules.RuleSet(s.Value)); applies {
					set = rules.RuleSet(s.Value)
				}
			case "players":
				n, _ := strconv.Atoi(s.Value)
				applies = slices.Contains(p.Game.PlayersUnder(set), n)
			}
			if applies {
				o.given = append(o.given, s)
			}
		}
		all = append(all, o)
	}
	return all, laser, nil
}

// each does some work for every errand, a few at a time, behind a progress bar.
func each(cmd *cobra.Command, label string, all []errand, work func(ctx context.Context, i int, o errand) error) error {
	bar := newProgress(cmd.ErrOrStderr(), label)
	defer bar.finish()
	group, ctx := errgroup.WithContext(cmd.Context())
	group.SetLimit(min(runtime.GOMAXPROCS(0), 4)) // a solver can take some hundred megabytes
	for i, o := range all {
		group.Go(func() error {
			defer bar.step(len(all))
			err := ctx.Err()
			if err == nil {
				err = work(ctx, i, o)
			}
			if err != nil {
				return fmt.Errorf("%s: %w", o.id, err)
			}
			return nil
		})
	}
	return group.Wait()
}

func makeAll() *cobra.Command {
	cmd := &cobra.Command{
		Use: everyGame, Short: "Every game's kit, as DIR/ID.pdf", Args: noArgs,
		Example: "  boardpress make all -o kits --lang ru\n  boardpress make all -o cuts --laser --bed glowforge",
	}
	cmd.Long = cmd.Short + "." + allFlagsHelp
	folder := cmd.Flags().StringP("output", "o", outputFolder, "the `folder` to write to")
	params := sharedParams()
	addFlags(cmd, params)
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		all, laser, err := errands(cmd, params)
		if err != nil {
			return err
		}
		var b batch
		defer b.discard()
		kits := make([]madeKit, len(all))
		err = each(cmd, "Making kits", all, func(ctx context.Context, i int, o errand) (err error) {
			kits[i], err = makeInto(ctx, &b, atHome(cmp.Or(*folder, outputFolder)), o)
			return err
		})
		if err == nil {
			err = b.commit(cmd.Context())
		}
		if err == nil {
			sumUpAll(cmd, slices.DeleteFunc(kits, func(k madeKit) bool { return k.files == nil }), laser)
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
	warnings []string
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
	made.warnings = slices.DeleteFunc(k.Summary, func(line string) bool { return !strings.HasPrefix(line, "Warning") })
	files, err := k.Files(made.name)
	for _, f := range files {
		if err := b.write(ctx, f); err != nil {
			return madeKit{}, err
		}
		made.files = append(made.files, generators.File{Name: f.Name})
	}
	return made, err
}

func sumUpAll(cmd *cobra.Command, kits []madeKit, laser bool) {
	var seeds, warnings []string
	for _, k := range kits {
		printNames(cmd, k.files)
		if k.seed != "" {
			seeds = append(seeds, k.id+" "+k.seed)
		}
		for _, line := range slices.Concat(k.warnings, staleWarning(k.name, k.files)) {
			warnings = append(warnings, k.id+": "+line)
		}
	}
	advice := "Print them at 100% (actual size)."
	if laser {
		advice = "Engrave first, then score, then cut."
	}
	say(cmd.ErrOrStderr(), "%s, each checked. %s", counted(len(kits), "kit"), advice)
	if seeds != nil && !cmd.Flags().Changed(rules.Seed().Name) {
		say(cmd.ErrOrStderr(), "Seeds: %s.", strings.Join(seeds, ", "))
	}
	for _, line := range warnings {
		say(cmd.ErrOrStderr(), "%s", line)
	}
}

func verifyAll() *cobra.Command {
	cmd := &cobra.Command{
		Use: everyGame, Short: "Every game", Long: "Check every game." + allFlagsHelp, Args: noArgs,
		Example: "  boardpress verify all --json\n  boardpress verify all --rules standard --players 4",
	}
	asJSON := cmd.Flags().Bool("json", false, "write JSON")
	params := forVerify(sharedParams())
	addFlags(cmd, params)
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		all, _, err := errands(cmd, params)
		if err != nil {
			return err
		}
		reports := make([]rules.Report, len(all))
		err = each(cmd, "Verifying", all, func(ctx context.Context, i int, o errand) (err error) {
			reports[i], err = generators.Verify(ctx, o.id, repeatable(o.given)...)
			return err
		})
		if err != nil {
			return err
		}
		if *asJSON {
			return verdict(writeJSON(cmd.OutOrStdout(), reports), reports...)
		}
		for _, r := range reports {
			printReport(cmd.OutOrStdout(), r)
		}
		say(cmd.ErrOrStderr(), "%s", tally(reports))
		return verdict(nil, reports...)
	}
	return cmd
}

// tally sums many reports up in a line.
func tally(reports []rules.Report) string {
	grades := map[rules.Grade]int{}
	for _, r := range reports {
		for _, f := range r.Findings {
			grades[f.Grade]++
		}
	}
	var counts []string
	for _, grade := range []rules.Grade{rules.Proved, rules.Witnessed, rules.Sampled, rules.Unknown, rules.Refuted} {
		if grades[grade] > 0 {
			counts = append(counts, fmt.Sprint(grades[grade], " ", grade))
		}
	}
	return fmt.Sprintf("%s. Claims: %s.", counted(len(reports), "game"), strings.Join(counts, ", "))
}

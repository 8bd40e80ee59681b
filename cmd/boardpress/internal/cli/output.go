package cli

import (
	"bufio"
	"cmp"
	"context"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/boardpress/boardpress/generators"
	"github.com/boardpress/boardpress/rules"
	"github.com/boardpress/boardpress/templates/msg"
)

const outputFlag = "output"

func addOutputFlag(cmd *cobra.Command, usual, meaning string) *string {
	return cmd.Flags().StringP(outputFlag, "o", usual, meaning)
}

// fileOf returns a file whose contents are known already.
func fileOf(name string, contents []byte) generators.File {
	return generators.File{Name: name, Write: func(_ context.Context, w io.Writer) error {
		_, err := w.Write(contents)
		return err
	}}
}

// deliver saves files, or for "-o -" sends the one file to standard output.
func (t *terminal) deliver(ctx context.Context, output string, files []generators.File, bar *progress) error {
	defer bar.finish()
	if output != standardStream {
		return save(ctx, files, bar)
	}
	switch format := generators.FormatOf(files[0].Name); {
	case len(files) > 1:
		return rules.Refusal(outputFlag, msg.New("cli.several-files", msg.Int(len(files))))
	case isTerminal(t.out.to) && (format == generators.PDF || format == generators.PNG):
		return rules.Refusal(outputFlag, msg.New("cli.not-for-a-terminal", msg.Raw(strings.ToUpper(string(format))), msg.Raw(files[0].Name)))
	}
	return interruptible(ctx, func() error {
		out := &stream{to: t.out.to}
		err := writeBuffered(ctx, files[0], out)
		return cmp.Or(out.failure(), err)
	})
}

func writeBuffered(ctx context.Context, f generators.File, w io.Writer) error {
	buffered := bufio.NewWriterSize(w, 1<<16)
	if err := f.Write(ctx, buffered); err != nil {
		return err
	}
	return buffered.Flush()
}

func (t *terminal) printNames(files []generators.File) {
	for _, f := range files {
		t.out.line(f.Name)
	}
}

// staleWarning names the files of an earlier run under the same name that
// this run did not replace, since they could be printed or cut by mistake.
func staleWarning(name string, written []generators.File) []msg.Message {
	extension, format := filepath.Ext(name), generators.FormatOf(name)
	stem := strings.TrimSuffix(filepath.Base(name), extension)
	endings := `(-light|-dark)?(-\d+)?(-back)?` + regexp.QuoteMeta(extension) + `|-cuts-\d+\.svg`
	switch {
	case format == generators.CSV:
		return nil // it is always one file
	case format == generators.PDF:
		endings = `-cuts-\d+\.svg`
	case format.Cuts(): // a preview comes with no assembly picture, and outdates none
		endings += `|-assembly\.pdf`
	}
	series, err := regexp.Compile(`^` + regexp.QuoteMeta(stem) + `(` + endings + `)$`)
	if err != nil {
		return nil // the name is not text
	}
	entries, _ := os.ReadDir(filepath.Dir(name)) // a folder that cannot be listed gives no warning
	var stale []string
	for _, e := range entries {
		fresh := slices.ContainsFunc(written, func(f generators.File) bool { return filepath.Base(f.Name) == e.Name() })
		if series.MatchString(e.Name()) && !fresh {
			stale = append(stale, filepath.Join(filepath.Dir(name), e.Name()))
		}
	}
	if stale == nil {
		return nil
	}
	return []msg.Message{msg.New("cli.stale", commas(stale))}
}

package cli

import (
	"context"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/boardpress/boardpress/templates/msg"
)

// standardStream is the name for standard input or output.
const standardStream = "-"

// readFile reads one byte past a limit at most, which is enough to refuse the file.
func readFile(ctx context.Context, name string, limit int64) ([]byte, error) {
	return readFrom(ctx, limit, func() (io.ReadCloser, error) { return os.Open(atHome(name)) })
}

// readFrom is [readFile] for any source. A pipe may keep it waiting even to be opened.
func readFrom(ctx context.Context, limit int64, open func() (io.ReadCloser, error)) ([]byte, error) {
	var data []byte
	err := interruptible(ctx, func() error {
		r, err := open()
		if err != nil {
			return err
		}
		data, err = io.ReadAll(io.LimitReader(r, limit+1))
		return errors.Join(err, r.Close())
	})
	if err != nil {
		return nil, err
	}
	return data, nil
}

const outputFolder = "out"

// outputName returns the file that -o means. If that is a folder, standard
// output or nothing, the file has its usual name.
func outputName(given, usual string) string {
	switch given = atHome(given); {
	case given == "":
		return filepath.Join(outputFolder, usual)
	case given == standardStream:
		return usual
	case isFolder(given):
		return filepath.Join(given, usual)
	}
	return given
}

// atHome expands ~/ where the shell has not, as in --output=~/kit.pdf.
func atHome(name string) string {
	if home, err := os.UserHomeDir(); err == nil && len(name) > 1 && name[0] == '~' && os.IsPathSeparator(name[1]) {
		return home + name[1:]
	}
	return name
}

func isFolder(name string) bool {
	info, err := os.Stat(name)
	return os.IsPathSeparator(name[len(name)-1]) || err == nil && info.IsDir()
}

// replaceable returns the file that a name leads to, and the permissions for
// its replacement. It refuses what should not be replaced, even for root.
func replaceable(name string) (target string, mode fs.FileMode, err error) {
	info, err := os.Stat(name)
	if err != nil {
		if _, err := os.Readlink(name); err == nil {
			return "", 0, msg.Error("cli.cause.dangling")
		}
		return name, 0o666, nil
	}
	switch mode = info.Mode(); {
	case !mode.IsRegular():
		return "", 0, msg.Error("cli.cause.special")
	case mode&0o222 == 0:
		return "", 0, msg.Error("cli.cause.read-only")
	}
	f, err := os.OpenFile(name, os.O_WRONLY, 0) // a rename would not ask whose the file is
	if err != nil {
		return "", 0, err
	}
	target, err = filepath.EvalSymlinks(name)
	return target, mode.Perm(), errors.Join(err, f.Close())
}

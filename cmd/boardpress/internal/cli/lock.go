package cli

import (
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/gofrs/flock"
)

// A lock is a file that one run holds. The system frees it however the run ends.
type lock struct{ file *flock.Flock }

// tryLock takes a lock, unless another run has it. Where locks do not work, as
// on some network drives, it returns an error, and the lock holds nothing.
func tryLock(name string) (l lock, free bool, err error) {
	l = lock{flock.New(name)}
	free, err = l.file.TryLock()
	return l, free, err
}

func (l lock) release() {
	_ = l.file.Close()
	_ = os.Remove(l.file.Path()) // one that stays is free for the next run
}

// A desk is one run's place for drafts in a folder. A run that is killed cannot
// remove its drafts, so each holds a lock while it lives, and the next run in
// that folder removes those whose lock is free.
type desk struct {
	lock
	stem string
}

var deskLock = regexp.MustCompile(`^(\.boardpress-[0-9a-f]{16})\.lock$`)

func newDesk(folder string) desk {
	sweep(folder)
	d := desk{stem: filepath.Join(folder, fmt.Sprintf(".boardpress-%016x", rand.Uint64()))}
	d.lock, _, _ = tryLock(d.stem + ".lock") // without it the drafts are only never swept
	return d
}

func (d desk) draftName(n int) string { return fmt.Sprintf("%s-%d.tmp", d.stem, n) }

// sweep removes the drafts that dead runs left in a folder, as far as it can.
func sweep(folder string) {
	entries, _ := os.ReadDir(folder)
	for _, e := range entries {
		found := deskLock.FindStringSubmatch(e.Name())
		if found == nil {
			continue
		}
		l, free, _ := tryLock(filepath.Join(folder, e.Name()))
		if !free {
			continue
		}
		for _, draft := range entries {
			if strings.HasPrefix(draft.Name(), found[1]+"-") {
				_ = os.Remove(filepath.Join(folder, draft.Name()))
			}
		}
		l.release()
	}
}

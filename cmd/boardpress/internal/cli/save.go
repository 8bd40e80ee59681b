package cli

import (
	"cmp"
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"sync"

	"golang.org/x/sync/errgroup"

	"github.com/boardpress/boardpress/generators"
)

// save writes all the files or none.
func save(ctx context.Context, files []generators.File, bar *progress) error {
	var b batch
	defer b.close()
	group, writing := errgroup.WithContext(ctx)
	group.SetLimit(runtime.GOMAXPROCS(0))
	for _, f := range files {
		group.Go(func() error {
			if len(files) > 1 {
				defer bar.step(len(files))
			}
			return b.write(writing, f)
		})
	}
	if err := group.Wait(); err != nil {
		return err
	}
	return b.commit(ctx)
}

// A batch is files that appear together or not at all. Each is a hidden draft
// beside its place first, and they take their real names only when every one is whole.
type batch struct {
	flag    string // the flag that chose the place, if it is not -o
	durable bool   // each file reaches the disk before it takes its name

	mu      sync.Mutex
	drafts  []draft
	desks   map[string]desk // by folder
	folders []string        // made for the drafts, outermost first
}

type draft struct{ hidden, name string }

// write adds a file. It is safe for concurrent use.
func (b *batch) write(ctx context.Context, f generators.File) error {
	if err := ctx.Err(); err != nil {
		return err
	}
	file, err := b.create(f.Name)
	if err != nil {
		return b.cannotWrite(f.Name, err)
	}
	if err = writeBuffered(ctx, f, file); err == nil && b.durable {
		err = file.Sync()
	}
	err = errors.Join(err, file.Close())
	if _, ok := errors.AsType[*fs.PathError](err); ok {
		return b.cannotWrite(f.Name, err)
	}
	return err
}

// create opens the draft of a file. One that replaces a file keeps its
// permissions, and any link to it.
func (b *batch) create(name string) (*os.File, error) {
	name, mode, err := replaceable(name)
	if err != nil {
		return nil, err
	}
	b.mu.Lock()
	defer b.mu.Unlock()
	d, err := b.deskIn(filepath.Dir(name))
	if err != nil {
		return nil, err
	}
	hidden := d.draftName(len(b.drafts))
	b.drafts = append(b.drafts, draft{hidden, name})
	return os.OpenFile(hidden, os.O_WRONLY|os.O_CREATE|os.O_EXCL, mode)
}

// deskIn returns the batch's desk in a folder, which it makes if need be.
func (b *batch) deskIn(folder string) (desk, error) {
	if d, ok := b.desks[folder]; ok {
		return d, nil
	}
	var missing []string
	for f := folder; f != filepath.Dir(f); f = filepath.Dir(f) {
		if _, err := os.Lstat(f); !errors.Is(err, fs.ErrNotExist) {
			break
		}
		missing = slices.Insert(missing, 0, f)
	}
	b.folders = append(b.folders, missing...)
	if err := os.MkdirAll(folder, 0o777); err != nil {
		return desk{}, err
	}
	if b.desks == nil {
		b.desks = map[string]desk{}
	}
	b.desks[folder] = newDesk(folder)
	return b.desks[folder], nil
}

func (b *batch) commit(ctx context.Context) error {
	if err := ctx.Err(); err != nil {
		return err
	}
	for _, d := range b.drafts {
		if err := os.Rename(d.hidden, d.name); err != nil {
			return b.cannotWrite(d.name, err)
		}
	}
	b.drafts, b.folders = nil, nil
	return nil
}

// close removes whatever has not been committed, as far as it can.
func (b *batch) close() {
	for _, d := range b.drafts {
		_ = os.Remove(d.hidden)
	}
	for _, d := range b.desks {
		d.release()
	}
	for _, folder := range slices.Backward(b.folders) {
		_ = os.Remove(folder) // only if it is empty
	}
}

func (b *batch) cannotWrite(name string, err error) error {
	return cannotWrite(cmp.Or(b.flag, "-o"), name, err)
}

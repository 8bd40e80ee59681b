package cli

import (
	"context"
	"errors"
	"io/fs"
	"net"
	"syscall"

	"github.com/boardpress/boardpress/rules"
	"github.com/boardpress/boardpress/templates/msg"
)

// causes are the system's failures that users are likely to meet.
var causes = []struct {
	err error
	id  string
}{
	{fs.ErrNotExist, "cli.cause.missing"},
	{fs.ErrPermission, "cli.cause.forbidden"},
	{syscall.ENOTDIR, "cli.cause.not-a-folder"},
	{syscall.EISDIR, "cli.cause.folder"},
	{fs.ErrExist, "cli.cause.exists"},
	{syscall.ENAMETOOLONG, "cli.cause.long-name"},
	{syscall.ELOOP, "cli.cause.link-loop"},
	{syscall.ENOSPC, "cli.cause.disk-full"},
	{syscall.EDQUOT, "cli.cause.quota"},
	{syscall.EFBIG, "cli.cause.too-large"},
	{syscall.EROFS, "cli.cause.read-only-disk"},
	{syscall.EIO, "cli.cause.device"},
	{syscall.EINVAL, "cli.cause.invalid"},
	{syscall.EPIPE, "cli.cause.pipe"},
	{syscall.EADDRINUSE, "cli.cause.port-taken"},
	{syscall.EADDRNOTAVAIL, "cli.cause.not-here"},
}

// cause words a failure of the system, without its operation and path.
func cause(err error) msg.Message {
	for _, c := range causes {
		if errors.Is(err, c.err) {
			return msg.New(c.id)
		}
	}
	if _, ok := errors.AsType[*net.DNSError](err); ok {
		return msg.New("cli.cause.no-host")
	}
	if number, ok := errors.AsType[syscall.Errno](err); ok {
		return msg.New("cli.cause.other", msg.Raw(number.Error()))
	}
	return msg.Of(err)
}

// cannotRead blames a flag for its file, unless the reading was interrupted.
func cannotRead(flag, name string, err error) error {
	if errors.Is(err, context.Canceled) {
		return err
	}
	return rules.Refusal(flag, msg.New("cli.cannot-read", msg.Raw(name), cause(err)))
}

// cannotWrite says that a file failed, and which flag, with its dashes, chose its place.
func cannotWrite(flag, name string, err error) error {
	return msg.Wrap(err, msg.New("cli.cannot-write", msg.Raw(name), cause(err), msg.Raw(flag)))
}

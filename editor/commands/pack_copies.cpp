#include "editor/commands/pack_copies.h"

#include "resources/dialogs/message_box.h"
#include "resources/files/board_file.h"
#include "resources/files/file_writing.h"

#include <QDirIterator>

#include <algorithm>

namespace serpentine {
namespace {

/// An untitled board takes its file's name with it into a pack.
AnyBoard asPacked(const AnyBoard& board, const Origin& origin) {
    return origin.pack() ? board : std::get<AnyBoard>(titledAfter(origin.path(), board));
}

} // namespace

PackCopies::PackCopies(const Origin& before, const AnyBoard& saved, const QString& boardsFolder)
    : old_(asPacked(before.board() ? *before.board() : saved, before)),
      new_(asPacked(saved, before)) {
    QDirIterator files(boardsFolder, {"*." + boardSuffix(Pack())}, QDir::Files,
                       QDirIterator::Subdirectories | QDirIterator::FollowSymlinks);
    while (old_ != new_ && files.hasNext()) {
        const QString path = files.next();
        if (const auto pack = isSameFile(path, before.path()) ? std::nullopt : updated(path)) {
            paths_ << path;
            titles_ << titleOf(titledAfter(path, *pack));
        }
    }
}

void PackCopies::offerUpdate(QWidget& parent, const std::function<void()>& then) const {
    if (paths_.isEmpty())
        return then();
    showQuestion(parent,
                 {tr("%n pack(s) still have the old version of this board. Change it there too?",
                     nullptr, static_cast<int>(paths_.size())),
                  titles_.join(u'\n')},
                 {{QMessageBox::Yes, [*this, &parent, then] { update(parent, then); }},
                  {QMessageBox::No, then}});
}

std::optional<Pack> PackCopies::updated(const QString& path) const {
    auto opened = openBoardOrPack(path);
    Pack* pack = opened && !opened->imported ? std::get_if<Pack>(&opened->content) : nullptr;
    if (!pack || std::ranges::count(pack->boards, old_) == 0)
        return std::nullopt;
    std::ranges::replace(pack->boards, old_, new_);
    return std::move(*pack);
}

void PackCopies::update(QWidget& parent, const std::function<void()>& then) const {
    for (const QString& path : paths_)
        if (const auto pack = updated(path))
            if (const auto done = updateBoard(*pack, path); !done)
                return showWarning(parent,
                                   tr("“%1” could not be saved.").arg(QFileInfo(path).fileName()),
                                   done.error());
    then();
}

} // namespace serpentine

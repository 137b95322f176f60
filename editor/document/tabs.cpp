#include "editor/document/tabs.h"

#include "resources/files/file_writing.h"

#include <QUndoStack>

namespace serpentine {

Tabs::Tabs(Document& document, QString recoveryFolder)
    : document_(document), blank_(document.board()), blankKit_(document.kit()),
      recoveryFolder_(std::move(recoveryFolder)) {
    add(nullptr);
    attach();
}

Document& Tabs::at(int index) const {
    return index == current_ ? document_ : *tabs_[static_cast<std::size_t>(index)].waiting;
}

int Tabs::find(const BoardPlace& place) const {
    for (int index = 0; index < count(); ++index)
        if (const QString path = at(index).path();
            !path.isEmpty() && at(index).origin().place.index == place.index &&
            (path == place.path || isSameFile(path, place.path)))
            return index;
    return -1;
}

void Tabs::select(int index) {
    if (index == current_ || index < 0 || index >= count())
        return;
    detach();
    auto& left = tabs_[static_cast<std::size_t>(current_)].waiting;
    left = std::move(tabs_[static_cast<std::size_t>(index)].waiting);
    current_ = index;
    document_.exchangeWith(*left);
    attach();
}

void Tabs::open(AnyBoard board, const BoardKit& kit, const Origin& origin) {
    const bool isSpare = document_.path().isEmpty() ? document_.undoStack().count() == 0
                                                    : find(origin.place) == current_;
    if (isSpare && !document_.isModified())
        return document_.reset(std::move(board), kit, origin);
    auto added = std::make_unique<Document>(board, kit);
    added->reset(std::move(board), kit, origin);
    add(std::move(added));
    select(count() - 1);
}

void Tabs::close(int index) {
    if (count() == 1)
        return document_.reset(blank_, blankKit_);
    if (index == current_)
        select(index + 1 < count() ? index + 1 : index - 1);
    recovery(index).forget();
    // Move the tab out before erasing, so that its Recovery is destroyed before its Document.
    const Tab doomed = std::move(tabs_[static_cast<std::size_t>(index)]);
    tabs_.erase(tabs_.begin() + index);
    if (current_ > index)
        --current_;
    Q_EMIT changed();
}

void Tabs::exchangeWith(Tabs& other) {
    detach();
    other.detach();
    tabs_.swap(other.tabs_);
    std::swap(current_, other.current_);
    document_.exchangeWith(other.document_);
    attach();
    other.attach();
}

void Tabs::flush() {
    for (const Tab& tab : tabs_)
        tab.recovery->flush();
}

void Tabs::add(std::unique_ptr<Document> waiting) {
    tabs_.push_back({std::move(waiting), std::make_unique<Recovery>(recoveryFolder_)});
}

void Tabs::detach() {
    flush();
    for (const Tab& tab : tabs_) {
        tab.recovery->follow(nullptr);
        tab.recovery->disconnect(this);
        (tab.waiting ? *tab.waiting : document_).disconnect(this);
    }
}

void Tabs::attach() {
    for (int index = 0; index < count(); ++index) {
        recovery(index).follow(&at(index));
        connect(&recovery(index), &Recovery::failed, this, &Tabs::recoveryFailed);
        connect(&at(index), &Document::statusChanged, this, &Tabs::changed);
    }
    Q_EMIT changed();
}

} // namespace serpentine

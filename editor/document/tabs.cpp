#include "editor/document/tabs.h"

#include "resources/files/file_writing.h"

#include <QUndoStack>

namespace serpentine {

Tabs::Tabs(Document& document, QString recoveryFolder)
    : document_(document), recoveryFolder_(std::move(recoveryFolder)) {
    add(nullptr);
    attachRecoveries();
    connect(&document, &Document::statusChanged, this, &Tabs::changed);
}

const Document& Tabs::at(int index) const {
    return index == current_ ? document_ : *tabs_[static_cast<std::size_t>(index)].waiting;
}

int Tabs::find(const QString& path) const {
    for (int index = 0; index < count(); ++index)
        if (!at(index).path().isEmpty() && isSameFile(at(index).path(), path))
            return index;
    return -1;
}

void Tabs::select(int index) {
    if (index == current_ || index < 0 || index >= count())
        return;
    detachRecoveries();
    auto& left = tabs_[static_cast<std::size_t>(current_)].waiting;
    left = std::move(tabs_[static_cast<std::size_t>(index)].waiting);
    current_ = index;
    document_.exchangeWith(*left);
    attachRecoveries();
}

void Tabs::open(AnyBoard board, const BoardKit& kit, const Origin& origin) {
    const bool isSpare = document_.path().isEmpty() ? document_.undoStack().count() == 0
                                                    : find(origin.path) == current_;
    if (isSpare && !document_.isModified())
        return document_.reset(std::move(board), kit, origin);
    auto added = std::make_unique<Document>(board, kit);
    added->reset(std::move(board), kit, origin);
    add(std::move(added));
    select(count() - 1);
}

void Tabs::closeCurrent() {
    const int closed = current_;
    select(closed + 1 < count() ? closed + 1 : closed - 1);
    recovery(closed).forget();
    // Move the tab out before erasing, so that its Recovery is destroyed before its Document.
    const Tab doomed = std::move(tabs_[static_cast<std::size_t>(closed)]);
    tabs_.erase(tabs_.begin() + closed);
    current_ = std::min(closed, count() - 1);
    Q_EMIT changed();
}

void Tabs::exchangeWith(Tabs& other) {
    detachRecoveries();
    other.detachRecoveries();
    tabs_.swap(other.tabs_);
    std::swap(current_, other.current_);
    document_.exchangeWith(other.document_);
    attachRecoveries();
    other.attachRecoveries();
}

void Tabs::flush() {
    for (const Tab& tab : tabs_)
        tab.recovery->flush();
}

void Tabs::add(std::unique_ptr<Document> waiting) {
    tabs_.push_back({std::move(waiting), std::make_unique<Recovery>(recoveryFolder_)});
}

void Tabs::detachRecoveries() {
    flush();
    for (const Tab& tab : tabs_) {
        tab.recovery->follow(nullptr);
        tab.recovery->disconnect(this);
    }
}

void Tabs::attachRecoveries() {
    for (int index = 0; index < count(); ++index) {
        recovery(index).follow(&at(index));
        connect(&recovery(index), &Recovery::failed, this, &Tabs::recoveryFailed);
    }
}

} // namespace serpentine

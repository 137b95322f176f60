#include "app/screens/editor/editor_host.h"

#include "app/data/players/roster.h"

#include <QStackedWidget>

namespace serpentine {

EditorPage& EditorHost::page() {
    if (!page_) {
        page_ = new EditorPage(folders_, settings_, seeds_.next());
        page_->setObjectName("editorPage");
        page_->setProperty("desk", true);
        stack_.addWidget(page_);
        connect(page_, &EditorPage::testPlayRequested, this, &EditorHost::testPlayRequested);
        const auto sign = [this, page = page_.get()] { page->setAuthor(roster_.signature()); };
        sign();
        connect(&roster_, &Roster::changed, page_, sign);
        connect(page_, &EditorPage::shareRequested, this, &EditorHost::shareRequested);
        connect(page_, &EditorPage::documentChanged, this, &EditorHost::documentChanged);
        connect(page_, &EditorPage::pasteHandedOn, this, &EditorHost::pasteHandedOn);
        connect(page_, &EditorPage::leaveRequested, &navigator_, &Navigator::home);
    }
    return *page_;
}

EditorPage& EditorHost::enter() {
    if (!page_)
        page().recover();
    return *page_;
}

void EditorHost::edit(const AnyBoard& board, EditorPage::Source source) {
    page().edit(board, source);
    navigator_.go(route::Editor());
}

void EditorHost::editFile(const QString& path, int index) {
    if (page().openFile(path, index))
        navigator_.go(route::Editor());
}

void EditorHost::catchUpWithFiles() {
    if (page_)
        page_->catchUpWithFiles();
}

void EditorHost::followFiles(const QList<Relocation>& moves) {
    if (page_)
        page_->followFiles(moves);
}

void EditorHost::recover() {
    if (EditorPage::hasRecoverableWork(folders_.recovery))
        navigator_.go(route::Editor());
}

void EditorHost::retranslate() {
    if (const std::unique_ptr<EditorPage> old{std::exchange(page_, nullptr)})
        page().adopt(*old);
}

void EditorHost::confirmClose(const std::function<void()>& then) {
    if (hasUnsavedWork())
        navigator_.go(route::Editor());
    page_ ? page_->confirmDiscard(then) : then();
}

} // namespace serpentine

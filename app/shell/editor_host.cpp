#include "app/shell/editor_host.h"

#include <QStackedWidget>

namespace serpentine {

EditorPage& EditorHost::page() {
    if (!page_) {
        Profile& profile = shell_.profile;
        page_ = new EditorPage({profile.boardsFolder(), profile.recoveryFolder()},
                               profile.settings.storage(), profile.seeds.next());
        page_->setObjectName("editorPage");
        stack_.addWidget(page_);
        connect(page_, &EditorPage::testPlayRequested, this, &EditorHost::testPlayRequested);
        connect(page_, &EditorPage::documentChanged, this, &EditorHost::documentChanged);
        connect(page_, &EditorPage::packPasted, this, &EditorHost::packPasted);
        connect(page_, &EditorPage::leaveRequested, &shell_.flow, &ScreenFlow::home);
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
    shell_.flow.visit(Screen::Editor);
}

void EditorHost::editFile(const QString& path) {
    if (page().openFile(path))
        shell_.flow.visit(Screen::Editor);
}

void EditorHost::recover() {
    if (EditorPage::hasRecoverableWork(shell_.profile.recoveryFolder()))
        shell_.flow.visit(Screen::Editor);
}

void EditorHost::retranslate() {
    if (const std::unique_ptr<EditorPage> old{std::exchange(page_, nullptr)})
        page().adopt(*old);
}

bool EditorHost::mayClose() {
    if (page_ && page_->hasUnsavedWork())
        shell_.flow.visit(Screen::Editor);
    return !page_ || page_->confirmDiscard();
}

} // namespace serpentine

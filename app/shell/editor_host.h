#pragma once

#include "app/shell/shell_context.h"
#include "core/session/pack.h"
#include "editor/editor_page.h"

#include <QPointer>

class QStackedWidget;

namespace serpentine {

/// Makes the editor when it is first needed, and keeps it with its document from then on.
class EditorHost : public QObject {
    Q_OBJECT

public:
    EditorHost(const ShellContext& shell, QStackedWidget& stack) : shell_(shell), stack_(stack) {}

    EditorPage& page();
    /// The page, for showing. If it is new, it takes up any work that a crash left behind.
    EditorPage& enter();
    void edit(const AnyBoard& board, EditorPage::Source source);
    void editFile(const QString& path);
    /// Opens the editor on work that a crash left behind, if there is any.
    void recover();
    /// Replaces the page by one in the present language.
    void retranslate();
    /// False if the user wants to keep unsaved work open.
    bool mayClose();

Q_SIGNALS:
    void testPlayRequested(const serpentine::AnyBoard& board, int bots);
    void documentChanged();
    void packPasted(const serpentine::Pack& pack);

private:
    ShellContext shell_;
    QStackedWidget& stack_;
    QPointer<EditorPage> page_;
};

} // namespace serpentine

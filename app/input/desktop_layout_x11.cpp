#include "app/input/desktop_layout.h"

#include <QAbstractNativeEventFilter>
#include <QGuiApplication>
#include <QTimer>

#include <xkbcommon/xkbcommon-x11.h>

#include <optional>
#include <utility>

namespace serpentine {
namespace {

QString labelOfKeysym(xkb_keysym_t keysym) {
    // Qt numbers the dead keys in the same order.
    if (keysym >= XKB_KEY_dead_grave && keysym <= XKB_KEY_dead_ogonek)
        return Key{Qt::Key_Dead_Grave + static_cast<int>(keysym - XKB_KEY_dead_grave)}.name();
    const char32_t character = xkb_keysym_to_utf32(keysym);
    return QChar::isPrint(character) ? keyLabel(QString::fromUcs4(&character, 1)) : QString();
}

class X11Layout : public QObject, public QAbstractNativeEventFilter {
public:
    X11Layout(xcb_connection_t* connection, std::uint8_t eventType,
              std::function<void(const KeyLabels&)> report)
        : connection_(connection), eventType_(eventType), report_(std::move(report)) {
        reading_.setSingleShot(true);
        reading_.callOnTimeout(this, &X11Layout::read);
        qGuiApp->installNativeEventFilter(this);
        read();
    }

    // Qt has already subscribed to the XKB events that this filter reads.
    bool nativeEventFilter(const QByteArray& /*type*/, void* message,
                           qintptr* /*result*/) override {
        // xcb/xkb.h, which lays these events out, does not compile as C++.
        constexpr std::uint8_t stateNotify = 2;
        constexpr std::size_t groupByte = 13;
        const auto* event = static_cast<xcb_generic_event_t*>(message);
        if (event->response_type != eventType_)
            return false;
        if (event->pad0 != stateNotify)
            keymap_.reset();
        // The state also changes with each modifier and mouse button; the group is the layout.
        else if (const std::uint8_t group = static_cast<std::uint8_t*>(message)[groupByte];
                 std::exchange(group_, group) == group)
            return false;
        reading_.start();
        return false;
    }

private:
    template <auto Release>
    using Releaser = std::integral_constant<decltype(Release), Release>;

    void read() {
        const std::int32_t device = xkb_x11_get_core_keyboard_device_id(connection_);
        if (!keymap_)
            keymap_.reset(xkb_x11_keymap_new_from_device(context_.get(), connection_, device,
                                                         XKB_KEYMAP_COMPILE_NO_FLAGS));
        const std::unique_ptr<xkb_state, Releaser<xkb_state_unref>> state(
            keymap_ ? xkb_x11_state_new_from_device(keymap_.get(), connection_, device) : nullptr);
        if (!state)
            return;
        KeyLabels labels;
        for (quint32 place = 0; place <= xkb_keymap_max_keycode(keymap_.get()); ++place) {
            const xkb_keysym_t* keysyms = nullptr;
            if (Key{.place = place}.usSymbol() != 0 &&
                xkb_keymap_key_get_syms_by_level(keymap_.get(), place,
                                                 xkb_state_key_get_layout(state.get(), place), 0,
                                                 &keysyms) > 0)
                if (const QString label = labelOfKeysym(*keysyms); !label.isEmpty())
                    labels.insert(place, label);
        }
        report_(labels);
    }

    xcb_connection_t* connection_;
    std::uint8_t eventType_;
    std::function<void(const KeyLabels&)> report_;
    std::unique_ptr<xkb_context, Releaser<xkb_context_unref>> context_{
        xkb_context_new(XKB_CONTEXT_NO_DEFAULT_INCLUDES)};
    std::unique_ptr<xkb_keymap, Releaser<xkb_keymap_unref>> keymap_;
    std::optional<std::uint8_t> group_;
    QTimer reading_;
};

} // namespace

std::unique_ptr<QObject> watchDesktopLayout(const std::function<void(const KeyLabels&)>& report) {
    const auto* x11 = qGuiApp->nativeInterface<QNativeInterface::QX11Application>();
    std::uint8_t eventType = 0;
    // The offscreen platform has the interface too, but no connection.
    if (!x11 || !x11->connection() ||
        xkb_x11_setup_xkb_extension(
            x11->connection(), XKB_X11_MIN_MAJOR_XKB_VERSION, XKB_X11_MIN_MINOR_XKB_VERSION,
            XKB_X11_SETUP_XKB_EXTENSION_NO_FLAGS, nullptr, nullptr, &eventType, nullptr) == 0)
        return nullptr;
    return std::make_unique<X11Layout>(x11->connection(), eventType, report);
}

} // namespace serpentine

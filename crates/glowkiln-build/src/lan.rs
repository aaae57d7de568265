//! Tells a phone on the same network where the development server is.

use std::net::{IpAddr, Ipv4Addr};

use qrcode::{QrCode, render::unicode::Dense1x2};

/// Bright white on black, whatever the terminal's own colours: some cameras can't read an inverted code.
const WHITE_ON_BLACK: &str = "\x1b[97;40m";
const OWN_COLORS: &str = "\x1b[0m";

/// A QR code for the likeliest of this machine's `addresses`, and the others as text.
pub(crate) fn invitation(addresses: &[IpAddr], port: u16) -> String {
    let urls: Vec<_> =
        reachable(addresses).iter().map(|address| format!("http://{address}:{port}/")).collect();
    let Some(best) = urls.first() else {
        return "\nThis machine is on no network that a phone could join.\n".into();
    };
    let code = QrCode::new(best).expect("a short address fits in a QR code");
    let code = code.render().dark_color(Dense1x2::Light).light_color(Dense1x2::Dark).build();
    let code: String = code.lines().map(|line| format!("{WHITE_ON_BLACK}{line}{OWN_COLORS}\n")).collect();
    format!("\n{code}On a phone on the same Wi-Fi: {}\n", urls.join(" or "))
}

/// Home networks come first, ahead of the ranges that VPNs and containers take.
fn reachable(addresses: &[IpAddr]) -> Vec<Ipv4Addr> {
    let mut usable: Vec<_> = addresses
        .iter()
        .filter_map(|address| match address {
            IpAddr::V4(address) if !address.is_loopback() && !address.is_link_local() => Some(*address),
            _ => None,
        })
        .collect();
    usable.sort_by_key(|address| match address.octets() {
        [192, 168, ..] => 0,
        [10, ..] => 1,
        _ if address.is_private() => 2,
        _ => 3,
    });
    usable
}

#[cfg(test)]
mod tests {
    use super::*;

    fn invite(addresses: &[&str]) -> String {
        invitation(&addresses.iter().map(|text| text.parse().unwrap()).collect::<Vec<_>>(), 8080)
    }

    #[test]
    fn the_home_network_is_offered_before_a_container_bridge() {
        let text = invite(&["127.0.0.1", "172.17.0.1", "fe80::1", "169.254.3.4", "192.168.1.20"]);
        assert!(text.ends_with("Wi-Fi: http://192.168.1.20:8080/ or http://172.17.0.1:8080/\n"), "{text}");
    }

    #[test]
    fn the_code_has_a_light_border_for_the_camera() {
        let text = invite(&["10.0.0.5"]);
        let top =
            text.lines().nth(1).unwrap().trim_start_matches(WHITE_ON_BLACK).trim_end_matches(OWN_COLORS);
        assert_eq!(top, "█".repeat(33));
    }

    #[test]
    fn a_machine_with_only_loopback_says_so() {
        assert!(invite(&["127.0.0.1", "::1"]).contains("no network"));
    }
}

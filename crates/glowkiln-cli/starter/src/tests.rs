//! The game, played without a browser.

use super::*;

#[test]
fn the_first_gem_waits_beside_the_ship() -> Result<()> {
    let mut catch = Headless::<Catch>::start(config())?;
    catch.run(60)?;
    catch.assert_picture("tests/first-gem.png");
    Ok(())
}

#[test]
fn dragging_to_a_gem_scores_and_missing_one_starts_again() -> Result<()> {
    let mut catch = Headless::<Catch>::start(config())?;
    catch.drag(vec2(20.0, 300.0), vec2(380.0, 300.0), 40)?;
    assert_eq!(catch.game().score, 1);
    catch.run(620)?;
    assert_eq!(catch.game().score, 0);
    Ok(())
}

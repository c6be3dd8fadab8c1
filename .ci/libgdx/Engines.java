import com.badlogic.gdx.ApplicationAdapter;
import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.backends.headless.HeadlessApplication;
import com.badlogic.gdx.backends.headless.HeadlessApplicationConfiguration;
import com.badlogic.gdx.files.FileHandle;
import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.Pixmap;
import com.badlogic.gdx.graphics.g2d.Batch;
import com.badlogic.gdx.graphics.g2d.TextureRegion;
import com.badlogic.gdx.maps.MapObject;
import com.badlogic.gdx.maps.MapProperties;
import com.badlogic.gdx.maps.objects.PolygonMapObject;
import com.badlogic.gdx.maps.tiled.TiledMap;
import com.badlogic.gdx.maps.tiled.TiledMapTile;
import com.badlogic.gdx.maps.tiled.TiledMapTileLayer;
import com.badlogic.gdx.maps.tiled.TmxMapLoader;
import com.badlogic.gdx.maps.tiled.objects.TiledMapTileMapObject;
import com.badlogic.gdx.maps.tiled.renderers.BatchTiledMapRenderer;
import com.badlogic.gdx.maps.tiled.renderers.HexagonalTiledMapRenderer;
import com.badlogic.gdx.maps.tiled.renderers.OrthogonalTiledMapRenderer;
import com.badlogic.gdx.math.Matrix4;
import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.utils.JsonReader;
import com.badlogic.gdx.utils.JsonValue;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Each argument is a folder with a world.json, its export, and drawn.png as Tiled drew that. */
public final class Engines {

    private final FileHandle folder;
    private final JsonValue world;
    private final TiledMap map;
    private final Pixmap drawn;
    private final boolean hexes;
    private final boolean tiles;
    private final int rows;
    /** The places of the tiles that libGDX drew, in Tiled's pixels, with the class of each. */
    private final Map<Vector2, Object> sprites = new HashMap<>();

    public static void main(String[] folders) {
        HeadlessApplicationConfiguration once = new HeadlessApplicationConfiguration();
        once.updatesPerSecond = -1;
        new HeadlessApplication(new ApplicationAdapter() {}, once);
        // The headless backend has no graphics card to give the textures to.
        Gdx.gl = Gdx.gl20 = standIn(GL20.class, (self, method, values) -> method.getReturnType() == int.class ? 0 : null);
        for (String folder : folders) {
            new Engines(Gdx.files.absolute(folder)).check();
        }
    }

    private static <T> T standIn(Class<T> type, InvocationHandler answer) {
        return type.cast(Proxy.newProxyInstance(type.getClassLoader(), new Class<?>[] {type}, answer));
    }

    private Engines(FileHandle folder) {
        this.folder = folder;
        world = new JsonReader().parse(folder.child("world.json"));
        map = new TmxMapLoader(Gdx.files::absolute).load(folder.child("world.tmx").path());
        drawn = new Pixmap(folder.child("drawn.png"));
        hexes = world.getString("tiles", "").startsWith("hex");
        tiles = world.get("locations").child.has("tile");
        rows = map.getProperties().get("height", Integer.class);
    }

    private void check() {
        Map<Object, Integer> colours = new HashMap<>();
        Pixmap sheet = new Pixmap(folder.child("classes.png"));
        for (TiledMapTile tile : map.getTileSets().getTileSet("classes")) {
            TextureRegion picture = tile.getTextureRegion();
            colours.put(tile.getProperties().get("classId"), sheet.getPixel(picture.getRegionX() + 28, picture.getRegionY() + 32));
        }
        if (tiles) {
            draw();
        }
        JsonValue table = new JsonReader().parse(folder.child(map.getProperties().get("locations", String.class)));
        String[] ids = table.get("id").asStringArray();
        int index = 0;
        for (JsonValue location : world.get("locations")) {
            String id = location.getString("locationId");
            String expected = location.getString("derivedClass");
            Vector2 centre = pixel(location.get("centroid"));
            same(id + " in the table", id, ids[index++]);
            same(id + " in Tiled's picture", colours.get(expected), drawn.getPixel((int) centre.x, (int) centre.y));
            if (tiles) {
                int column = location.get("tile").getInt("column");
                int row = location.get("tile").getInt("row");
                TiledMapTileLayer layer = (TiledMapTileLayer) map.getLayers().get("Classes");
                same(id + " in libGDX's layer", expected, layer.getCell(column, rows - 1 - row).getTile().getProperties().get("classId"));
                same(id + " as libGDX draws it", expected, sprites.get(new Vector2(Math.round(centre.x), Math.round(centre.y))));
            } else {
                same(id + " among libGDX's polygons", List.of(id + " " + expected), polygonsAt(centre));
            }
        }
        checkObjects();
        System.out.println(folder.name() + ": Tiled and libGDX have the right class at each of " + index + " Locations");
    }

    /** From the world's metres alone, so that a wrong column, row or stagger shows. */
    private Vector2 pixel(JsonValue point) {
        float spare = hexes && world.getBoolean("wraps", false) ? 28 : 0;
        float scale = (drawn.getWidth() - spare) / world.getFloat("widthMetres");
        return new Vector2(
                spare / 2 + point.getFloat(0) * scale,
                point.getFloat(1) * (hexes ? drawn.getHeight() / world.getFloat("heightMetres") : scale));
    }

    private void draw() {
        Batch batch = standIn(Batch.class, (self, method, values) -> {
            if (method.getName().equals("draw")) {
                float[] corners = (float[]) values[1];
                Vector2 centre = new Vector2(
                        (corners[Batch.X1] + corners[Batch.X3]) / 2,
                        drawn.getHeight() - (corners[Batch.Y1] + corners[Batch.Y3]) / 2);
                for (TiledMapTile tile : map.getTileSets().getTileSet("classes")) {
                    TextureRegion picture = tile.getTextureRegion();
                    if (picture.getU() == corners[Batch.U1] && picture.getV2() == corners[Batch.V1]) {
                        sprites.put(centre, tile.getProperties().get("classId"));
                    }
                }
            }
            return method.getName().equals("getColor") ? Color.WHITE : null;
        });
        BatchTiledMapRenderer renderer = hexes ? new HexagonalTiledMapRenderer(map, batch) : new OrthogonalTiledMapRenderer(map, batch);
        renderer.setView(new Matrix4(), 0, 0, drawn.getWidth(), drawn.getHeight());
        renderer.render();
    }

    private List<String> polygonsAt(Vector2 point) {
        List<String> found = new ArrayList<>();
        for (PolygonMapObject each : map.getLayers().get("Locations").getObjects().getByType(PolygonMapObject.class)) {
            if (each.getPolygon().contains(point.x, rows * 64 - point.y)) {
                found.add(each.getProperties().get("locationId") + " " + each.getProperties().get("classId"));
            }
        }
        return found;
    }

    private void checkObjects() {
        Map<Object, TiledMapTileMapObject> features = new HashMap<>();
        for (MapObject each : map.getLayers().get("Features").getObjects()) {
            features.put(each.getProperties().get("featureId"), (TiledMapTileMapObject) each);
        }
        same("The number of Features", world.get("features").size, features.size());
        for (JsonValue feature : world.get("features")) {
            TiledMapTileMapObject object = features.get(feature.getString("featureId"));
            MapProperties properties = object.getProperties();
            same(object.getName(), feature.getString("templateId"), properties.get("type"));
            same(object.getName(), feature.getFloat("quality"), properties.get("quality"));
            // libGDX turns objects over about the height of as many whole tiles as there are rows, on hexes too.
            Vector2 miss = pixel(feature.get("point")).sub(object.getX(), rows * 64 - object.getY());
            float east = tiles ? miss.x : (float) Math.IEEEremainder(miss.x, drawn.getWidth());
            same("The place of " + object.getName(), true, Vector2.len(east, miss.y) < 1);
        }
        List<Object> starts = new ArrayList<>();
        map.getLayers().get("Starts").getObjects().forEach(each -> starts.add(each.getProperties().get("locationId")));
        JsonValue several = world.get("startLocationIds");
        same("The starts", several == null ? List.of(world.getString("startLocationId")) : List.of(several.asStringArray()), starts);
    }

    private void same(String what, Object expected, Object actual) {
        if (expected == null || !Objects.equals(expected, actual)) {
            throw new AssertionError(folder.name() + ": " + what + " should be " + expected + ", but is " + actual);
        }
    }
}

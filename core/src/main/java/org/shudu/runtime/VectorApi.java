package org.shudu.runtime;

/** The one place that finds out whether vector code may be loaded. Nothing touches such code unless this says so. */
public final class VectorApi {
    private static final String MODULE = "jdk.incubator.vector";
    private static final boolean USABLE = hasOptimizingCompiler() && (isPresent() || (addModule() && isPresent()));

    private VectorApi() {}

    /** Whether the module is there, and the compiler that makes it fast. */
    public static boolean isUsable() {
        return USABLE;
    }

    private static boolean hasOptimizingCompiler() {
        String mode = System.getProperty("java.vm.info", "");
        return System.getProperty("java.vm.name", "").contains("Server")
                && !mode.contains("interpreted")
                && !mode.contains("emulated-client");
    }

    /** Present, and at a width that our layouts divide. */
    private static boolean isPresent() {
        try {
            Object species = Class.forName(MODULE + ".IntVector")
                    .getField("SPECIES_PREFERRED")
                    .get(null);
            int lanes = (int)
                    Class.forName(MODULE + ".VectorSpecies").getMethod("length").invoke(species);
            return lanes == 4 || lanes == 8 || lanes == 16;
        } catch (ReflectiveOperationException | LinkageError absent) {
            return false;
        }
    }

    /**
     * Adds the module without the warning that {@code --add-modules} prints. The call is internal to the JDK, and works
     * only where it is exported, as the command line's launcher and manifest do.
     */
    private static boolean addModule() {
        try {
            Class.forName("jdk.internal.module.Modules")
                    .getMethod("loadModule", String.class)
                    .invoke(null, MODULE);
            return true;
        } catch (ReflectiveOperationException | RuntimeException refused) {
            return false;
        }
    }
}
